import argparse
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np
import torch
from torch import nn
from torch.nn import functional
from tqdm import trange

from scripts.learn_photos.examples import Example, Studio
from scripts.learn_photos.prints import printed
from solver.screenshots import digits, networks
from solver.screenshots.photos import signs


def layer(before: int, after: int, size: int = 3, stride: int = 1, dilation: int = 1) -> nn.Module:
    padding = dilation * (size - stride) // 2
    convolution = nn.Conv2d(before, after, size, stride, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU())


class Added(nn.Sequential):
    """Its layers only add to what is known already."""

    def forward(self, known: torch.Tensor) -> torch.Tensor:
        return known + super().forward(known)


def middles() -> nn.Module:
    wide = [Added(layer(32, 32, dilation=reach)) for reach in (1, 2, 4, 6, 1)]
    halves = nn.ConvTranspose2d(32, len(signs.MAPS), 4, 2, 1)
    nn.init.constant_(halves.bias, -3)
    return nn.Sequential(layer(3, 16, 4, 2), layer(16, 32, 4, 2), *wide, halves)


def squares() -> nn.Module:
    return nn.Sequential(
        layer(3, 32, 4, 2),
        layer(32, 48, 4, 2),
        Added(layer(48, 48)),
        layer(48, 96, 4, 2),
        Added(layer(96, 96)),
        layer(96, 192, 6, 4),
        # A blank is told from an empty square by how its neighbours look.
        Added(layer(192, 64, 1), layer(64, 192)),
        nn.Conv2d(192, signs.SIGNS, 1),
    )


def numbers() -> nn.Module:
    column = nn.Sequential(
        nn.Conv2d(48, 96, (digits.HIGH // 4, 3), padding=(0, 1)), nn.BatchNorm2d(96), nn.ReLU()
    )
    return nn.Sequential(
        layer(1, 16, 4, 2), layer(16, 32), layer(32, 48, 4, 2), column, nn.Conv2d(96, digits.OUTPUTS, 1)
    )


def spots_loss(said: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
    return functional.binary_cross_entropy_with_logits(said, right)


def signs_loss(said: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
    return functional.cross_entropy(said, right, label_smoothing=0.002)


def text_loss(said: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
    columns = said[:, :, 0].permute(2, 0, 1).log_softmax(2)
    widths, lengths = torch.full((len(right),), len(columns)), (right != digits.GAP).sum(1)
    return functional.ctc_loss(columns, right, widths, lengths, digits.GAP, zero_infinity=True)


@dataclass(frozen=True)
class Course:
    network: Callable[[], nn.Module]
    example: Callable[[], Example]
    loss: Callable[[torch.Tensor, torch.Tensor], torch.Tensor]
    batch: int
    steps: int


COURSES = {
    "middles": Course(middles, Studio(Random(0), 50, (0, 0.5)).middles, spots_loss, 16, 4000),
    "squares": Course(squares, Studio(Random(1), 25, (0.2, 0.8)).squares, signs_loss, 8, 12_000),
    "digits": Course(numbers, partial(printed, Random(2)), text_loss, 64, 3000),
}


def learn(course: Course, steps: int) -> nn.Module:
    torch.manual_seed(0)
    net = course.network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.08)
    usual_loss = 0.0
    for step in (bar := trange(steps, mininterval=20)):
        columns = zip(*(course.example() for _ in range(course.batch)), strict=True)
        inputs, right = (torch.from_numpy(np.array(column)) for column in columns)
        with torch.autocast("cpu", torch.bfloat16):
            said = net(inputs.contiguous(memory_format=torch.channels_last))
        loss = course.loss(said.float(), right)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        usual_loss += (loss.item() - usual_loss) / min(step + 1, 100)
        bar.set_postfix(loss=usual_loss, refresh=False)
    return net.eval()


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.learn_photos")
    parser.add_argument("network", choices=COURSES)
    parser.add_argument("--steps", type=int)
    options = parser.parse_args()
    course = COURSES[options.network]
    net = learn(course, options.steps or course.steps)
    torch.onnx.export(
        net,
        (torch.from_numpy(course.example()[0][None]),),
        networks.path_of(options.network),
        input_names=["pixels"],
        dynamic_axes={"pixels": {0: "count", 2: "height", 3: "width"}},
        opset_version=13,
        dynamo=False,
    )


if __name__ == "__main__":
    main()
