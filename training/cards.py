"""Train the network that finds memory cards, on our own drawings alone: `python -m training.cards`."""

from functools import partial
from typing import NamedTuple

import numpy as np
from tqdm import trange

from prehistoric.vision.cards.finding import (
    CORNERS,
    IS_CARD,
    IS_FACE,
    SHAPE,
    SQUASH_GAIN,
    STRIDE,
    USUAL_SIDE,
    WEIGHTS,
)
from prehistoric.vision.network import normalised, sigmoid
from prehistoric.vision.pixels import Array, grid
from tests.support.card_pictures import cards_picture
from training.backpropagation import Loss, first_layers, save, train

LAYERS = ((4, 12, 2), (4, 16, 2), (4, 32, 2), *[(3, 32, 1)] * 4, (1, 48, 1), (1, SHAPE.stop, 1))
SIDE, PICTURES, BATCH, STEPS = 128, 2400, 6, 5000
MIDDLE, RIM = 0.6, 0.8
"""A cell must find the card within `MIDDLE` of the way to its edge, and must not beyond `RIM`."""
SHAPE_WEIGHTS = np.array([2, 2, 4, 1, 1, 2, 2], np.float32)


class Example(NamedTuple):
    """A picture, with the corners of each card in it and whether that card is face up."""

    image: Array
    corners: Array
    up: Array


def draw_examples(count: int) -> list[Example]:
    examples = []
    for seed in trange(count, desc="Drawing", mininterval=10):
        image, cards = cards_picture(seed, SIDE, USUAL_SIDE)
        corners = np.array([corners for corners, _ in cards], complex).reshape(-1, 4)
        examples.append(Example(np.asarray(image), corners, np.array([up for _, up in cards])))
    return examples


def varied(example: Example, random: np.random.Generator) -> Example:
    """The example perhaps mirrored, upside down or on its side, and in other colours."""
    image, corners, up = example
    if random.random() < 0.5:
        image, corners = image[:, ::-1], (SIDE - 1 - corners.conj())[:, ::-1]
    if random.random() < 0.5:
        image, corners = image[::-1], (corners.conj() + 1j * (SIDE - 1))[:, ::-1]
    if random.random() < 0.15:
        image, corners = image.swapaxes(0, 1), (1j * corners.conj())[:, ::-1]
    if random.random() < 0.6:
        image = image[..., random.permutation(3)]
    image = (image / np.float32(255)) ** np.float32(random.uniform(0.7, 1.4))
    return Example(1 - image if random.random() < 0.1 else image, corners, up)


def wanted_of(example: Example) -> tuple[Array, Array]:
    """What each cell should say, and whether it counts at all."""
    cells = grid(SIDE // STRIDE, SIDE // STRIDE) * STRIDE + (STRIDE - 1) * (0.5 + 0.5j)
    wanted, counts = np.zeros((*cells.shape, SHAPE.stop), np.float32), np.ones(cells.shape, bool)
    if not len(example.up):
        return wanted, counts
    middles, turns, squashes = (
        example.corners @ way for way in (np.ones(4) / 4, CORNERS.conj() / 8, CORNERS / 8)
    )
    offsets = middles - cells[..., None]
    own = (offsets * turns.conj() - offsets.conj() * squashes) / (abs(turns) ** 2 - abs(squashes) ** 2)
    distances = np.maximum(abs(own.real), abs(own.imag))
    card, distance = distances.argmin(2), distances.min(2)
    size = abs(turns[card])
    parts = (
        (middles[card] - cells) / STRIDE,
        (turns[card] / size) ** 4,
        squashes[card] * turns[card] / size**2 * SQUASH_GAIN,
    )
    way, turn, squash = (np.stack([each.real, each.imag], 2) for each in parts)
    wanted[..., SHAPE] = np.dstack([way, np.log(2 * size / USUAL_SIDE), turn, squash])
    off_centre = middles[card] - SIDE * (0.5 + 0.5j)
    whole = np.maximum(abs(off_centre.real), abs(off_centre.imag)) < SIDE / 2 - size / 2
    wanted[..., IS_CARD], wanted[..., IS_FACE] = whole & (distance < MIDDLE), example.up[card]
    return wanted, (wanted[..., IS_CARD] > 0) | (distance > RIM)


def varied_batch(examples: list[Example], random: np.random.Generator) -> tuple[Array, Loss]:
    chosen = [varied(examples[n], random) for n in random.integers(len(examples), size=BATCH)]
    contrast = random.uniform(0.6, 1.3, (BATCH, 1, 1, 1)).astype(np.float32)
    wanted, counts = map(np.stack, zip(*map(wanted_of, chosen), strict=True))
    images = normalised(np.stack([each.image for each in chosen])) * contrast
    return images, partial(output_gradient, wanted, counts)


def output_gradient(wanted: Array, counts: Array, cells: Array) -> tuple[Array, float]:
    """The gradient of two cross-entropies and a Huber loss, and how well found and true cards overlap."""
    gradient, on_card, found = np.zeros_like(cells), wanted[..., IS_CARD], sigmoid(cells[..., IS_CARD])
    gradient[..., IS_CARD] = (found - on_card) * counts * 3
    gradient[..., IS_FACE] = (sigmoid(cells[..., IS_FACE]) - wanted[..., IS_FACE]) * on_card * 0.8
    errors = (cells - wanted)[..., SHAPE] * SHAPE_WEIGHTS
    gradient[..., SHAPE] = errors.clip(-0.5, 0.5) * on_card[..., None] * 1.5
    said, true = (found > 0.5) & counts, on_card > 0
    return gradient / on_card.size, float((said & true).sum() / max((said | true).sum(), 1))


if __name__ == "__main__":
    layers = first_layers(LAYERS, WEIGHTS)
    train(layers, partial(varied_batch, draw_examples(PICTURES)), STEPS)
    save(layers, WEIGHTS)
