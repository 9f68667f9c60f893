"""Running the small networks that the scripts in `scripts/` make."""

from pathlib import Path

import cv2
import numpy as np

FOLDER = Path(__file__).with_name("learned")


def path_of(name: str) -> Path:
    return FOLDER / f"{name}.onnx"


def run_network(name: str, inputs: np.ndarray) -> np.ndarray:
    # A network holds its own buffers, so threads cannot share one. It loads in a few milliseconds.
    network = cv2.dnn.readNetFromONNX(str(path_of(name)))
    network.setInput(np.ascontiguousarray(inputs, np.float32))
    return network.forward()


def chances_of(scores: np.ndarray) -> np.ndarray:
    """Along the last axis."""
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)
