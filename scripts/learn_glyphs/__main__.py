import argparse
from random import Random

import numpy as np
import torch
from torch import nn
from torch.nn.functional import cross_entropy
from tqdm import trange

from scripts.learn_glyphs.cells import NOT_ASKED, draw_example
from solver.screenshots import networks
from solver.screenshots.glyphs import levelled
from solver.screenshots.signs import CELL, OUTPUTS, SIGNS

BATCH = 128
REUSED = 3  # Drawing a cell costs as much as learning from it, so each is learned from several times.
POOL = 60_000


def network() -> nn.Sequential:
    """Its outputs are the signs, and then what is in a tile's corner."""

    def layer(before: int, after: int, size: int, stride: int, padding: int) -> list[nn.Module]:
        return [nn.Conv2d(before, after, size, stride, padding, bias=False), nn.BatchNorm2d(after), nn.ReLU()]

    return nn.Sequential(
        *layer(1, 24, 5, 2, 2),
        *layer(24, 48, 3, 2, 1),
        *layer(48, 48, 3, 1, 1),
        *layer(48, 64, 3, 2, 1),
        *layer(64, 64, 3, 1, 0),
        *layer(64, 128, 3, 1, 0),
        nn.Conv2d(128, OUTPUTS, 1),
    )


def draw(rng: Random, count: int) -> list[torch.Tensor]:
    """Cells, their signs, and their corners."""
    columns = zip(*(draw_example(rng) for _ in range(count)), strict=True)
    return [torch.from_numpy(np.array(column)) for column in columns]


def outputs(net: nn.Module, cells: torch.Tensor) -> torch.Tensor:
    return net(torch.from_numpy(levelled(cells.numpy()))).flatten(1)


def learn(steps: int) -> nn.Module:
    torch.manual_seed(0)
    rng, net = Random(0), network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.1)
    for step in trange(steps, mininterval=10):
        if step % (REUSED * POOL // BATCH) == 0:
            pool = draw(rng, POOL)
        picked = torch.randint(POOL, (BATCH,))
        cells, signs, corners = (column[picked] for column in pool)
        # Light on dark is as likely as dark on light, so a negative is a new example.
        said, asked = outputs(net, 255 - cells if step % 2 else cells), corners != NOT_ASKED
        loss = cross_entropy(said[:, :SIGNS], signs)
        loss += cross_entropy(said[asked, SIGNS:], corners[asked])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    return net.eval()


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--steps", type=int, default=16_000)
    net = learn(parser.parse_args().steps)
    cells, signs, corners = draw(Random(1), 10_000)
    said, asked = outputs(net, cells), corners != NOT_ASKED
    print(f"Signs right: {(said[:, :SIGNS].argmax(1) == signs).float().mean():.2%}")
    print(f"Corners right: {(said[asked, SIGNS:].argmax(1) == corners[asked]).float().mean():.2%}")
    torch.onnx.export(
        net,
        (torch.zeros(1, 1, CELL, CELL),),
        networks.path_of("glyphs"),
        input_names=["cells"],
        dynamic_axes={"cells": {0: "count"}},
        opset_version=13,
        dynamo=False,
    )


if __name__ == "__main__":
    main()
