"""Reading annotated documents, and measuring one annotation against another."""
