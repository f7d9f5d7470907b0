"""A checked language as the cascade that runs."""
