"""Build the package from the metadata in settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser(interpolation=None)
parser.read_string(Path("settings.ini").read_text(encoding="utf-8"))
settings = parser["DEFAULT"]

setup(
    version=settings["version"],
    author=settings["author"],
    license_expression=settings["license"],
    python_requires=f">={settings['min_python']}",
    install_requires=settings["requirements"].split(),
    extras_require={
        key.removesuffix("_requirements"): value.split()
        for key, value in settings.items()
        if key.endswith("_requirements")
    },
    packages=find_packages(include=["gauc", "gauc.*"]) + ["gauc.resources"],
    package_dir={"gauc.resources": "data"},
    package_data={
        "gauc": ["py.typed"],
        "gauc.resources": ["*.toml", "*.csv", "*.html", "presets/*", "adapter/*"],
    },
    entry_points={
        "console_scripts": ["gauc = gauc.cli.main:main"],
        "nbdev": ["gauc = gauc._modidx:d"],
    },
)
