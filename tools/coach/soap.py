"""The SOAP optimiser (Vyas and others, 2024): Adam, run along the principal axes of a matrix's gradients."""

import torch

MOMENTUM = 0.95
MEMORY = 0.99
STEPS_BETWEEN_AXES = 40


class Soap:
    """The optimiser's state for one matrix."""

    def __init__(self, matrix: torch.Tensor) -> None:
        self.matrix = matrix
        self.steps = 0
        self.mean = torch.zeros_like(matrix)
        self.square = torch.zeros_like(matrix)
        self.covariances = [torch.zeros(size, size) for size in matrix.shape]
        self.axes = [torch.eye(size) for size in matrix.shape]

    def step(self, rate: float) -> None:
        """Move the matrix against its gradient, and clear that gradient."""
        gradient, self.matrix.grad = self.matrix.grad, None
        self.steps += 1
        left, right = self.axes
        self.mean.lerp_(gradient, 1 - MOMENTUM)
        self.square.lerp_((left.T @ gradient @ right).square(), 1 - MEMORY)
        spread = (self.square / (1 - MEMORY**self.steps)).sqrt() + 1e-8
        self.matrix.data -= rate * (left @ (left.T @ self.mean @ right / spread) @ right.T)
        self.covariances[0].lerp_(gradient @ gradient.T, 1 - MEMORY)
        self.covariances[1].lerp_(gradient.T @ gradient, 1 - MEMORY)
        if self.steps % STEPS_BETWEEN_AXES == 1:
            self._turn_axes()

    def _turn_axes(self) -> None:
        """Find the axes afresh, and share out the second moments among them by their overlap with the old."""
        axes = [torch.linalg.eigh(covariance.double())[1].float() for covariance in self.covariances]
        left, right = ((new.T @ old).square() for new, old in zip(axes, self.axes, strict=True))
        self.square = left @ self.square @ right.T
        self.axes = axes
