"""One page of charts for the operator."""
