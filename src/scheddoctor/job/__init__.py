"""Builds the manifest that runs scheddoctor inside a cluster, as a Job or a CronJob."""
