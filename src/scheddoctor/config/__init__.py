"""kube-scheduler's flags, KubeSchedulerConfiguration and Policy: parsing, validation and migration."""
