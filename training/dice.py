"""Train the network that reads dice, on our own drawings alone: `python -m training.dice`.

Besides the answer, it learns where the die is and where the top face's pips are. The reader does not use the
pips, but without them the network takes far longer to learn to count.
"""

from functools import partial
from typing import NamedTuple

import numpy as np
from PIL import Image
from tqdm import trange

from prehistoric.vision.dice import COLOURS, MARGIN, NO_DIE, OUTLINE, SIDE, WEIGHTS, spread_out
from prehistoric.vision.network import normalised, sigmoid, softmax
from prehistoric.vision.pixels import Array
from tests.support.dice_pictures import dice_picture
from training.backpropagation import Loss, first_layers, save, train

MARKS = slice(OUTLINE.stop, OUTLINE.stop + 16)
SHAPE = ((4, 20, 2), (3, 40, 2), (3, 40, 1), (3, 64, 2), (3, 64, 1), (3, 64, 1), (1, MARKS.stop, 1))
PICTURES, BATCH, STEPS = 28_000, 48, 3600


class Examples(NamedTuple):
    """Pictures, with what the network should say of them. All but `answers` are bytes."""

    images: Array
    outlines: Array
    marks: Array
    answers: Array


def draw_examples(count: int) -> Examples:
    rows = []
    for seed in trange(count, desc="Drawing", mininterval=10):
        image, kind, face, solid, marks = dice_picture(seed, SIDE, MARGIN)
        answer = {"number": face - 1, "colour": COLOURS.start + face - 1, None: NO_DIE}[kind]
        masks = (
            mask.resize((SIDE // by,) * 2, Image.Resampling.BOX) for mask, by in ((solid, 4), (marks, 2))
        )
        rows.append([np.asarray(each) for each in (image, *masks, answer)])
    return Examples(*map(np.stack, zip(*rows, strict=True)))


def varied_batch(examples: Examples, random: np.random.Generator) -> tuple[Array, Loss]:
    """Some examples, perhaps mirrored, and in other colours where colour says nothing."""
    chosen, way = random.integers(len(examples.answers), size=BATCH), random.choice([1, -1])
    images, outlines, marks = (each[chosen, :, ::way] / np.float32(255) for each in examples[:3])
    answers = examples.answers[chosen]
    free = ((answers < COLOURS.start) | (answers == NO_DIE)) & (random.random(BATCH) < 0.5)
    images[free] = images[free][..., random.permutation(3)]
    images **= random.uniform(0.7, 1.4, (BATCH, 1, 1, 1)).astype(np.float32)
    return normalised(images), partial(output_gradient, Examples(images, outlines, marks, answers))


def output_gradient(batch: Examples, cells: Array) -> tuple[Array, float]:
    """The gradient of the cross-entropies, and the share of right answers."""
    gradient, scores = np.zeros_like(cells), cells[..., : NO_DIE + 1].mean((1, 2))
    wanted = np.eye(NO_DIE + 1)[batch.answers]
    gradient[..., : NO_DIE + 1] = (softmax(scores) - wanted)[:, None, None] / cells[0, ..., 0].size
    places = np.arange(cells.size).reshape(cells.shape)
    for part, mask, weight in ((OUTLINE, batch.outlines, 0.04), (MARKS, batch.marks, 0.1)):
        seen = sigmoid(spread_out(cells[..., part]))
        gradient.put(spread_out(places[..., part]), (seen - mask) * weight)
    return gradient / BATCH, float((scores.argmax(1) == batch.answers).mean())


if __name__ == "__main__":
    layers = first_layers(SHAPE, WEIGHTS)
    train(layers, partial(varied_batch, draw_examples(PICTURES)), STEPS)
    save(layers, WEIGHTS)
