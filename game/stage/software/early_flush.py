"""Sets llvmpipe's threads drawing the back of the picture while Panda3D is still sending the front."""

from game.stage.render.layer import BENEATH_CHILDREN, Layer
from game.stage.software.gl import RawGl, when_drawn

_SHARES = (0.1, 0.3, 0.6)
"""Of the layers, after which it is told to start."""
_FEWEST_LAYERS = 12


class EarlyFlush:
    def __init__(self, gl: RawGl) -> None:
        self._signals = {share: when_drawn(gl.start_drawing) for share in _SHARES}

    def update(self, layers: list[Layer]) -> None:
        """Given the layers that this frame draws, from back to front."""
        for share, signal in self._signals.items():
            if len(layers) < _FEWEST_LAYERS:
                signal.detach_node()
            elif signal.parent != (layer := layers[int(share * len(layers))]).node:
                signal.reparent_to(layer.node, BENEATH_CHILDREN + len(layer.runs))
