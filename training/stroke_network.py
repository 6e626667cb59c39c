"""`python -m training.stroke_network`: trains the network that finds the fields under a stroke."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from prehistoric.core.device import Pixels
from prehistoric.vision.learning.band import FEATURES, Band, band_under
from prehistoric.vision.learning.network import TAPS, WEIGHTS_FILE, activations, gathered
from prehistoric.vision.pixels import Array, Pyramid
from training.tracks import HEIGHT, WIDTH, Painter, Track, finger_along, random_track

WIDTHS = (FEATURES, 48, 40, 40, 40, 32, 3)
STRIP, STRIPS = 96, 16  # A batch is so many strips of so many columns.
OFF_CENTRE, OFF_SIZE = 0.33, 0.2
"""A field counts for less as it is more radii along from a column, and as its log size is further off."""


def targets(band: Band, centres: Array, radii: Array) -> Array:
    """For each column, what the network should say of the nearest field."""
    nearest = np.abs(band.middles[:, None] - centres).argmin(1)
    offset = (centres[nearest] - band.middles) / band.sideways / band.radius
    size = np.log(radii[nearest] / band.radius)
    chance = np.exp(-((offset.imag / OFF_CENTRE) ** 2 + (size / OFF_SIZE) ** 2) / 2)
    return np.column_stack([chance * (np.abs(offset.real) < 1.2), offset.real, size])


def examples(dice: Random) -> Iterator[tuple[Array, Array]]:
    """Bands of the right size and of wrong ones, on one picture. Some pictures have no track at all."""
    track = random_track(dice)
    radius, centres = float(np.median(track.radii)), track.centres
    if dice.random() < 0.08:
        painter = Painter(dice, (WIDTH, HEIGHT))
        painter.scenery(radius)
        track = Track(painter.photographed(), centres - 9999, track.radii)
    photo = Pyramid(Pixels(track.picture.convert("RGBA").tobytes(), WIDTH, HEIGHT))
    for size in (
        dice.gauss(0, 0.1),
        dice.gauss(0, 0.15),
        -dice.triangular(0.3, 1.7, 0.6),
        dice.triangular(0.25, 1.4, 0.5),
    ):
        count = min(len(centres), dice.choice([4, 30, 30]) if size > -0.3 else 9)
        first = dice.choice([0, len(centres) - count, dice.randint(0, len(centres) - count)])
        stroke = finger_along(centres[first : first + count], radius, dice, dice.uniform(0.1, 0.65))
        band = band_under(photo, stroke[:: dice.choice([1, -1])], radius * np.exp(size))
        yield (
            (band.features * 127).astype(np.int8),
            targets(band, track.centres, track.radii).astype(np.float16),
        )


def batch(features: Array, wanted: Array, noise: np.random.Generator) -> tuple[Array, Array]:
    """Random strips, half of them mirrored from side to side."""
    rows = (noise.integers(0, len(features) - STRIP, (STRIPS, 1)) + np.arange(STRIP)).ravel()
    inputs, outputs = features[rows].astype(np.float32) / 127, wanted[rows].astype(np.float32)
    half = len(rows) // 2
    layers = inputs[:half].reshape(half, 6, -1)[..., ::-1] * np.float32([1, 1, 1, 1, -1, 1])[:, None]
    inputs[:half], outputs[:half, 1] = layers.reshape(half, -1), -outputs[:half, 1]
    return inputs, outputs


def gradients(weights: list[Array], inputs: Array, wanted: Array) -> tuple[list[Array], float]:
    """Of the cross-entropy of a field being there and, where one is, the squared error of its place."""
    layers = activations(inputs, weights)
    odds, chance = layers[-1][:, 0], wanted[:, 0]
    error = (layers[-1] - wanted) * chance[:, None] * 2
    error[:, 0] = 0.5 + 0.5 * np.tanh(odds / 2) - chance
    error /= len(inputs)
    slopes = []
    for taps, matrix, layer in reversed(list(zip(TAPS, weights, layers, strict=False))):
        slopes.append(np.vstack([gathered(layer, taps).T @ error, error.sum(0)]))
        if layer is not inputs:
            back = np.vstack([part.T for part in np.split(matrix[:-1], len(taps))])
            error = gathered(error, taps[::-1]) @ back * (layer > 0)
    return slopes[::-1], float((np.logaddexp(0, odds) - odds * chance).mean())


def train(features: Array, wanted: Array, steps: int) -> list[Array]:
    """By Adam, with a rate that falls to nothing."""
    noise, losses = np.random.default_rng(0), []
    shapes = [(len(taps) * fed + 1, made) for taps, fed, made in zip(TAPS, WIDTHS, WIDTHS[1:], strict=False)]
    weights = [noise.normal(0, (1.5 / shape[0]) ** 0.5, shape).astype(np.float32) for shape in shapes]
    means, squares = ([np.zeros_like(matrix) for matrix in weights] for _ in range(2))
    for step in range(steps):
        slopes, loss = gradients(weights, *batch(features, wanted, noise))
        rate = 0.004 * min(step / 200, 1 - step / steps)
        for matrix, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            matrix -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.03 * matrix)
        losses.append(loss)
        if step % 1000 == 999:
            print(f"step {step + 1}: loss {np.mean(losses[-1000:]):.4f}", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=2500)
    parser.add_argument("--steps", type=int, default=12000)
    arguments = parser.parse_args()
    bands = [band for seed in range(arguments.pictures) for band in examples(Random(seed))]
    features, wanted = (np.concatenate(part) for part in zip(*bands, strict=True))
    weights = train(features, wanted, arguments.steps)
    np.savez(Path(__file__).parents[1] / WEIGHTS_FILE, *(matrix.astype(np.float16) for matrix in weights))


if __name__ == "__main__":
    main()
