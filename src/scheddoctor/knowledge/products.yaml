# Schedulers that can be recognised by their image. The first match wins.
#
# image        a pattern for the end of the image's reference, without its digest
# binary       the path of the scheduler in that image
# releases     a pattern that finds the kube-scheduler release in the tag, or a mapping from tag to release
# is_upstream  the image is upstream's own code, so it has upstream's flags and plugins and no others
# shared       the image holds other components too, so only the command shows whether it runs the scheduler
# serves       for a scheduler that is not built on kube-scheduler: the name that it serves by default
# leader_election
#              for such a scheduler: `elects` says whether it elects a leader without --leader-elect, and
#              `namespace` and `name` list the flags that set its Lease, followed by the default
- name: scheduler-plugins
  image: 'scheduler-plugins/kube-scheduler(:.*)?'
  releases: 'v0\.(\d+)\.'
- name: kube-scheduler
  image: '(^|/)kube-scheduler(-(amd64|arm64|arm|ppc64le|s390x))?(:v?1\.\d\d\.\d+([-+_](alpha|beta|rc|eks|gke|k3s|rke2|k0s|vmware).*)?|(?<=k8s\.io/kube-scheduler))'
  binary: /usr/local/bin/kube-scheduler
  releases: 'v?1\.(\d+)\.'
  is_upstream: true
- name: kube-scheduler fork
  image: '(^|/)kube-scheduler:v?1\.\d\d\.\d+.+'
  releases: 'v?1\.(\d+)\.'
- name: kube-scheduler
  image: '(^|/)(hyperkube(-amd64|-arm64)?|hardened-kubernetes)(:.*)?'
  releases: 'v?1\.(\d+)\.'
  is_upstream: true
  shared: true
- name: crane-scheduler
  image: '(^|/)crane-scheduler(:.*)?'
  binary: /scheduler
  releases: {0.0.20: 21, 0.0.23: 23}
- name: Koordinator
  image: '(^|/)koord-scheduler(:.*)?'
  binary: /koord-scheduler
- name: Volcano
  image: '(^|/)vc-scheduler(:.*)?'
  binary: /vc-scheduler
  serves: volcano
  leader_election:
    elects: true
    namespace: [lock-object-namespace, leader-elect-resource-namespace, volcano-system]
    name: [leader-elect-resource-name, volcano]
- name: Volcano agent scheduler
  image: '(^|/)vc-agent-scheduler(:.*)?'
  serves: agent-scheduler
- name: YuniKorn
  image: '(^|/)yunikorn:scheduler-.*'
  serves: yunikorn
- name: KAI
  image: 'kai-scheduler/scheduler(:.*)?'
  binary: /workspace/app
  serves: kai-scheduler
  leader_election: {elects: false, namespace: [namespace, kai-scheduler], name: [scheduler-name, kai-scheduler], suffix: partition-label-value}
