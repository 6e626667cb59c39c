"""A small convolutional network, run in numpy. Its arrays are pictures, rows, columns and channels."""

from functools import cache
from io import BytesIO
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from prehistoric.core import resources
from prehistoric.vision.job import Job
from prehistoric.vision.pixels import Array


class Layer(NamedTuple):
    """One convolution. `weights` are rows, columns, inputs and outputs."""

    weights: Array
    bias: Array
    stride: int

    def patches(self, images: Array) -> Array:
        """For each place in the output, the input that it is made from, as one row."""
        side, margin = len(self.weights), (len(self.weights) - 1) // 2
        count, height, width, channels = images.shape
        padded = np.zeros((count, height + 2 * margin, width + 2 * margin, channels), np.float32)
        padded[:, margin : margin + height, margin : margin + width] = images
        windows = sliding_window_view(padded, (side, side), (1, 2))[:, :: self.stride, :: self.stride]
        return np.moveaxis(windows, 3, 5).reshape(*windows.shape[:3], -1)

    def apply(self, patches: Array) -> Array:
        sums = patches.reshape(-1, patches.shape[-1]) @ self.weights.reshape(-1, len(self.bias))
        return np.asarray(sums + self.bias).reshape(*patches.shape[:3], -1)


def run(layers: list[Layer], images: Array) -> Array:
    for layer in layers:
        images = _through(layer, images, layer is layers[-1])
    return images


def in_steps(layers: list[Layer], images: Array) -> Job[Array]:
    """`run` for a large picture, a layer at a time."""
    for number, layer in enumerate(layers):
        yield number / len(layers)
        images = _through(layer, images, layer is layers[-1])
    return images


def _through(layer: Layer, images: Array, is_last: bool) -> Array:
    sums = layer.apply(layer.patches(images))
    return sums if is_last else np.maximum(sums, 0)


def normalised(images: Array) -> Array:
    """Pictures from 0 to 1 as the network takes them, whatever the light's strength."""
    images = images - images.mean((1, 2, 3), keepdims=True)
    return np.asarray(images / (images.std((1, 2, 3), keepdims=True) + 0.02), np.float32)


def sigmoid(scores: Array) -> Array:
    return np.asarray(0.5 + np.tanh(scores / 2) / 2)


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    return np.asarray(odds / odds.sum(-1, keepdims=True))


def packed(layers: list[Layer]) -> bytes:
    """The layers as a file, with a byte for each weight."""
    file, arrays = BytesIO(), [np.array([layer.stride for layer in layers])]
    for weights, bias, _ in layers:
        unit = np.abs(weights).max((0, 1, 2)) / 127
        arrays += [np.round(weights / unit).astype(np.int8), unit, bias]
    np.savez(file, *arrays)
    return file.getvalue()


@cache
def load(path: str) -> list[Layer]:
    """The layers in a file that `packed` made."""
    strides, *arrays = np.load(BytesIO(resources.read(path))).values()
    return [
        Layer(arrays[3 * n] * arrays[3 * n + 1], arrays[3 * n + 2], int(by)) for n, by in enumerate(strides)
    ]
