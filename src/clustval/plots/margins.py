"""Fixed margins: finding a layout takes Matplotlib longer than all of a small analysis."""

from matplotlib.figure import Figure


def set_margins(
    figure: Figure, left: float, bottom: float, gaps: tuple[float, float] = (0.2, 0.45)
) -> Figure:
    """Lay out a grid of panels. The margins and the (horizontal, vertical) gaps are in inches."""
    figure.set_layout_engine(None)
    width, height = figure.get_size_inches()
    spec = figure.axes[0].get_subplotspec()
    assert spec is not None
    rows, columns = spec.get_gridspec().get_geometry()
    right, top = 0.15, 0.3
    figure.subplots_adjust(
        left / width,
        bottom / height,
        1 - right / width,
        1 - top / height,
        gaps[0] * columns / (width - left - right - gaps[0] * (columns - 1)),
        gaps[1] * rows / (height - bottom - top - gaps[1] * (rows - 1)),
    )
    for panel in figure.axes:
        box = panel.get_position()
        panel.xaxis.set_label_coords(0.5, -0.28 / (box.height * height))
        panel.yaxis.set_label_coords(-0.5 / (box.width * width), 0.5)
    return figure
