# Settings that have both a flag and a key in the config file.
#
# flags    each flag with the first release in which it overrides --config, or null if it never does
# keys     the setting's paths in the file; a config version has one or more of them
# default  each default value, under the first release that has it
schedulerName:
  flags: {scheduler-name: null}
  keys: ['profiles[0].schedulerName', schedulerName]
  default: {0: default-scheduler}
clientConnection.kubeconfig:
  flags: {kubeconfig: null}
  keys: [clientConnection.kubeconfig]
  default: {0: ''}
clientConnection.qps:
  flags: {kube-api-qps: null}
  keys: [clientConnection.qps]
  default: {0: 50}
clientConnection.burst:
  flags: {kube-api-burst: null}
  keys: [clientConnection.burst]
  default: {0: 100}
leaderElection.leaderElect:
  flags: {leader-elect: 22}
  keys: [leaderElection.leaderElect]
  default: {0: true}
leaderElection.resourceName:
  flags: {leader-elect-resource-name: 22, lock-object-name: null}
  keys: [leaderElection.resourceName, leaderElection.lockObjectName]
  default: {0: kube-scheduler}
leaderElection.resourceNamespace:
  flags: {leader-elect-resource-namespace: 22, lock-object-namespace: null}
  keys: [leaderElection.resourceNamespace, leaderElection.lockObjectNamespace]
  default: {0: kube-system}
leaderElection.resourceLock:
  flags: {leader-elect-resource-lock: 22}
  keys: [leaderElection.resourceLock]
  default: {0: endpoints, 17: endpointsleases, 20: leases}
leaderElection.leaseDuration:
  flags: {leader-elect-lease-duration: 22}
  keys: [leaderElection.leaseDuration]
  default: {0: 15s}
leaderElection.renewDeadline:
  flags: {leader-elect-renew-deadline: 22}
  keys: [leaderElection.renewDeadline]
  default: {0: 10s}
