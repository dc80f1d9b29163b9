"""Slides and annotation files for checks, in the forms that other programs write."""

import io
import json
from pathlib import Path

import numpy as np
import tifffile
from PIL import Image


def blotches(colour=(205, 130, 185), side=896, seed=0):
    "Made-up tissue: a colour with a texture as coarse as nuclei."
    noise = np.random.default_rng(seed).normal(0, 18, (side // 16, side // 16, 1))
    coarse = Image.fromarray((noise + colour).clip(0, 255).astype("u1"))
    return np.array(coarse.resize((side, side)))


def damage(path, block, level=0):
    "Zero the start of one block of a TIFF."
    with tifffile.TiffFile(path) as file:
        start = file.pages[level].dataoffsets[block]
    with open(path, "r+b") as file:
        file.seek(start)
        file.write(bytes(64))


def feature(area, label=None, **properties):
    "A shapely shape as QuPath exports it."
    facts = {"objectType": "annotation", "classification": label and {"name": label}}
    return {"type": "Feature", "geometry": area.__geo_interface__, "properties": facts | properties}


def write_features(path, *features):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(json.dumps(features))
    return path


def write_dicom_slide(folder, picture, prefix=""):
    "A DICOM slide of two levels and a label photo, with pixels of 0.5 µm."
    from pydicom.dataset import Dataset, FileMetaDataset
    from pydicom.encaps import encapsulate
    from pydicom.uid import JPEGBaseline8Bit, generate_uid

    Path(folder).mkdir(parents=True, exist_ok=True)
    series, whole = generate_uid(), Image.fromarray(picture)
    files = {
        "level-0": (whole, r"ORIGINAL\PRIMARY\VOLUME\NONE"),
        "level-1": (whole.reduce(2), r"DERIVED\PRIMARY\VOLUME\RESAMPLED"),
        "label": (Image.new("RGB", (224, 224), "gold"), r"ORIGINAL\PRIMARY\LABEL\NONE"),
    }
    for name, (image, kind) in files.items():
        frames = []
        for y in range(0, image.height, 224):
            for x in range(0, image.width, 224):
                frame = io.BytesIO()
                image.crop((x, y, x + 224, y + 224)).save(frame, "JPEG", subsampling=1)
                frames.append(frame.getvalue())
        data, spacing, shared = Dataset(), Dataset(), Dataset()
        spacing.PixelSpacing = [0.0005 * whole.width / image.width] * 2
        shared.PixelMeasuresSequence = [spacing]
        data.file_meta = FileMetaDataset()
        data.file_meta.TransferSyntaxUID = JPEGBaseline8Bit
        data.SOPClassUID, data.SOPInstanceUID = "1.2.840.10008.5.1.4.1.1.77.1.6", generate_uid()
        data.SeriesInstanceUID, data.ImageType = series, kind.split("\\")
        data.Rows, data.Columns, data.NumberOfFrames = 224, 224, len(frames)
        data.TotalPixelMatrixColumns, data.TotalPixelMatrixRows = image.size
        data.TotalPixelMatrixFocalPlanes, data.DimensionOrganizationType = 1, "TILED_FULL"
        data.SamplesPerPixel, data.PhotometricInterpretation = 3, "YBR_FULL_422"
        data.PlanarConfiguration, data.PixelRepresentation = 0, 0
        data.BitsAllocated, data.BitsStored, data.HighBit = 8, 8, 7
        data.SharedFunctionalGroupsSequence = [shared]
        data.PixelData = encapsulate(frames)
        data.save_as(Path(folder, f"{prefix}{name}.dcm"), enforce_file_format=True)
