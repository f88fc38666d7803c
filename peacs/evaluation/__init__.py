"""`peacs evaluate`: predictions and references in, a report out."""
