"""What every call to another system needs: a guarded session, its keys, and our credentials."""
