"""Training the camera's small networks: backpropagation, in numpy.

A run goes on from the committed weights. Delete their file to start afresh.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np
from tqdm import trange

from prehistoric.vision.network import Layer, load, packed
from prehistoric.vision.pixels import Array

Loss: TypeAlias = Callable[[Array], tuple[Array, float]]
"""Takes the network's outputs, and gives the loss's gradient and a figure that shows progress."""

ROOT = Path(__file__).parents[1]
RATE, MUON_SHARE, DECAY, WARM_UP = 0.0028, 0.35, 0.06, 100


def input_gradient(layer: Layer, gradient: Array, shape: tuple[int, ...]) -> Array:
    side, margin, step = len(layer.weights), (len(layer.weights) - 1) // 2, layer.stride
    count, rows, columns, outputs = gradient.shape
    padded = np.zeros((count, shape[1] + 2 * margin, shape[2] + 2 * margin, shape[3]), np.float32)
    for y, x in np.ndindex(side, side):
        share = (gradient.reshape(-1, outputs) @ layer.weights[y, x].T).reshape(count, rows, columns, -1)
        padded[:, y : y + step * rows : step, x : x + step * columns : step] += share
    return padded[:, margin : margin + shape[1], margin : margin + shape[2]]


def gradients(layers: list[Layer], images: Array, loss: Loss) -> tuple[list[Array], float]:
    """A gradient for each layer's weights and bias in turn, and the loss's figure."""
    inputs, patches = [images], []
    for layer in layers:
        patches.append(layer.patches(inputs[-1]))
        sums = layer.apply(patches[-1])
        inputs.append(sums if layer is layers[-1] else np.maximum(sums, 0))
    gradient, figure = loss(inputs.pop())
    found: list[Array] = []
    for layer, seen, rows in reversed(list(zip(layers, inputs, patches, strict=True))):
        flat = gradient.reshape(-1, len(layer.bias))
        found[:0] = (rows.reshape(len(flat), -1).T @ flat).reshape(layer.weights.shape), flat.sum(0)
        if layer is not layers[0]:
            gradient = input_gradient(layer, gradient, seen.shape) * (seen > 0)
    return found, figure


def first_layers(shape: Sequence[tuple[int, int, int]], path: str) -> list[Layer]:
    """The weights at `path`, or else random ones. `shape` has each layer's side, outputs and stride."""
    if (ROOT / path).exists():
        return load(path)
    random, layers, inputs = np.random.default_rng(0), [], 3
    for side, outputs, stride in shape:
        weights = random.normal(0, (2 / inputs) ** 0.5 / side, (side, side, inputs, outputs))
        layers.append(Layer(weights.astype(np.float32), np.zeros(outputs, np.float32), stride))
        inputs = outputs
    return layers


def evened(step: Array) -> Array:
    """Muon's step: as long in each of its directions, and about 1 in each weight."""
    flat = step.reshape(-1, step.shape[-1])
    flat = flat / (np.linalg.norm(flat) + 1e-12)
    for _ in range(5):  # Newton-Schulz, with the coefficients that Keller Jordan published.
        square = flat.T @ flat
        flat = 3.4445 * flat + flat @ (2.0315 * square @ square - 4.775 * square)
    return np.asarray(flat.reshape(step.shape) * len(flat) ** 0.5)


def train(
    layers: list[Layer], batch: Callable[[np.random.Generator], tuple[Array, Loss]], steps: int
) -> None:
    """Muon for the inner layers' weights, and Adam for the rest. The rate rises briefly, then falls to 0."""
    random, progress = np.random.default_rng(0), 0.0
    values = [array for layer in layers for array in (layer.weights, layer.bias)]
    means, squares = ([np.zeros_like(value) for value in values] for _ in range(2))
    for step in (bar := trange(steps, desc="Training", mininterval=10)):
        found, figure = gradients(layers, *batch(random))
        rate = RATE * min((step + 1) / WARM_UP, 1 - step / steps)
        for value, gradient, mean, square in zip(values, found, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            if value.ndim > 1 and value is not layers[-1].weights:
                change = MUON_SHARE * evened(mean + 0.1 * (gradient - mean))
            else:
                square += 0.01 * (gradient**2 - square) + 1e-20
                change = mean / (np.sqrt(square) + 1e-8)
            value -= rate * (change + DECAY * value)
        progress += 0.01 * (figure - progress)
        bar.set_postfix(right=f"{progress:.3f}", refresh=False)


def save(layers: list[Layer], path: str) -> None:
    (ROOT / path).write_bytes(packed(layers))
