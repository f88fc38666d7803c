"""`peacs caption`: many files in, one row each out."""
