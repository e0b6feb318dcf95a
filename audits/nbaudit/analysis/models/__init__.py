"""What the notebook's predictive models were trained and scored on."""
