"""Tiny random models that only checks use, beside those that `gauc benchmark` has."""

from functools import cache
from pathlib import Path
from typing import Any

import transformers as hf

from gauc.benchmark import models
from gauc.benchmark.models import (
    _SIZE,
    _VISION,
    _chatml,
    _qwen,
    _saved,
    _smolvlm,
    _text,
    _tokenizer,
)


def _onevision() -> tuple[Any, Any]:
    tokenizer = _tokenizer("<|im_end|>", "<image>", "<video>", "<|im_start|>")
    grids = [[32, 32], [64, 64]]
    processor = hf.LlavaOnevisionProcessor(
        hf.LlavaOnevisionImageProcessor(size=_SIZE, image_grid_pinpoints=grids),
        tokenizer,
        hf.LlavaOnevisionVideoProcessor(),
        num_image_tokens=16,
        vision_feature_select_strategy="full",
        chat_template=_chatml("<image>\n", images_first=True),
    )
    return processor, hf.LlavaOnevisionConfig(
        vision_config=_VISION | {"model_type": "siglip_vision_model"},
        text_config=_text(tokenizer, model_type="qwen2"),
        image_token_index=3,
        video_token_index=4,
        image_grid_pinpoints=grids,
    )


def _gemma3() -> tuple[Any, Any]:
    names = {"image_token": "<soft>", "boi_token": "<boi>", "eoi_token": "<eoi>"}
    tokenizer = _tokenizer("<|im_end|>", sentencepiece=False, **names)
    images, template = hf.Gemma3ImageProcessor(size=_SIZE), _chatml("<boi>")
    processor = hf.Gemma3Processor(images, tokenizer, chat_template=template, image_seq_length=4)
    text = _text(tokenizer, head_dim=8)
    return processor, hf.Gemma3Config(
        vision_config=_VISION, text_config=text, mm_tokens_per_image=4, image_token_index=3
    )


_FAMILIES = {
    "smolvlm2": lambda: _smolvlm("SmolVLM", hf.SmolVLMVideoProcessor()),
    "llava-onevision": _onevision,
    "qwen3-vl": lambda: _qwen("3", hf.Qwen3VLVideoProcessor(), deepstack_visual_indexes=[0, 1]),
    "gemma3": _gemma3,
}


@cache
def tiny_vlm(family: str = "smolvlm") -> Path:
    "The folder of a tiny random model of any family."
    if family in models.BUILDERS:
        return models.tiny_vlm(family)
    return _saved(hf.AutoModelForImageTextToText, *_FAMILIES[family]())


@cache
def tiny_language_model() -> Path:
    "The folder of a tiny random Llama that, like Vicuna, has no chat template."
    tokenizer = _tokenizer("</s>", sentencepiece=True)
    return _saved(hf.AutoModelForCausalLM, tokenizer, hf.LlamaConfig(**_text(tokenizer)))


@cache
def tiny_text_model() -> Path:
    "The folder of a tiny random BERT."
    tokenizer = _tokenizer("</s>", sentencepiece=True)
    return _saved(
        hf.AutoModel, tokenizer, hf.BertConfig(**_text(tokenizer, max_position_embeddings=256))
    )
