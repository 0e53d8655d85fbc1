"""`report`: one page of charts for the operator."""
