# The RBAC permissions that a scheduler may be granted. No fix writes a role with anything that is not listed here.

# Resources that a scheduler may list and watch. It schedules no pod until it has listed all that it watches.
watched:
  - pods
  - nodes
  - namespaces
  - services
  - replicationcontrollers
  - persistentvolumes
  - persistentvolumeclaims
  - replicasets.apps
  - statefulsets.apps
  - poddisruptionbudgets.policy
  - storageclasses.storage.k8s.io
  - csinodes.storage.k8s.io
  - csidrivers.storage.k8s.io
  - csistoragecapacities.storage.k8s.io
  - volumeattachments.storage.k8s.io
  - resourceclaims.resource.k8s.io
  - resourceslices.resource.k8s.io
  - deviceclasses.resource.k8s.io
  - devicetaintrules.resource.k8s.io
  - podgroups.scheduling.x-k8s.io
  - podgroups.scheduling.sigs.k8s.io
  - elasticquotas.scheduling.x-k8s.io
  - elasticquotas.scheduling.sigs.k8s.io

# Resources that a scheduler may write, each with its verbs.
written:
  pods: [delete]
  pods/binding: [create]
  pods/status: [patch, update]
  events: [create, patch, update]
  events.events.k8s.io: [create, patch, update]
  persistentvolumes: [patch, update]
  persistentvolumeclaims: [patch, update]
  resourceclaims.resource.k8s.io/status: [patch, update]

# The roles that the API server creates for schedulers. A fix binds one only if the scheduler is denied all
# of `whenDenied`, which shows that it has nothing like that role.
builtInRoles:
  - {name: "system:kube-scheduler", whenDenied: [list pods, list nodes]}
  - {name: "system:volume-scheduler", whenDenied: [update persistentvolumes, update persistentvolumeclaims]}
  - {name: extension-apiserver-authentication-reader, namespace: kube-system, whenDenied: [get configmaps]}

# A missing Role is taken to have been the one for a scheduler's Lease or Policy only if its name has one of these.
roleNameWords: [sched, lease, leader, elect, lock, policy-reader]
