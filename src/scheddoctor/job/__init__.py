"""The manifest that runs scheddoctor inside a cluster."""
