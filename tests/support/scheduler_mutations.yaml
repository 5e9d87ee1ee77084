# The values that mutations draw from. Which of them are valid differs by release, and the binary decides.
flags: [--scheduler-name=batch-scheduler, --algorithm-provider=DefaultProvider, --port=0, --address=127.0.0.1,
  --bind-address=127.0.0.1, --logtostderr=true, --alsologtostderr, --profiling=false, --lock-object-name=batch,
  --leader-elect-resource-name=batch, --leader-elect-resource-namespace=kube-system, --logging-format=text,
  --hard-pod-affinity-symmetric-weight=1, --permit-port-sharing, --permit-address-sharing, --kube-api-qps=100,
  --pod-max-in-unschedulable-pods-duration=1m, --disable-http2-serving, --use-legacy-policy-config=false,
  --authentication-skip-lookup, --skip-headers=false, --cluster-name=prod, --log-flush-frequency=5s]
flag values:
  leader-elect: ['true', 'false', 'False', '0', 't', 'yes', 'no', '', '"true"', 'tRUE']
  profiling: ['false', 'TRUE', 'off', '1', disabled]
  v: ['2', '4', '0', debug, '2.5', '', '"2"']
  kube-api-burst: ['100', '0x40', '1e3', '100.0', '-1', '99999999999', many]
  kube-api-qps: ['50', '50.5', '1e2', '-1', '50/s', '']
  http2-max-streams-per-connection: ['1000', 1k]
  port: ['0', '10251', '70000', http]
  bind-address: [127.0.0.1, '::1', localhost, '127.0.0.1:10259']
  leader-elect-lease-duration: [30s, 1m30s, 1.5m, '30', 5s, 1d, -15s, 15 s]
  leader-elect-renew-deadline: [12s, '10', 1m, 10sec]
  leader-elect-retry-period: [2s, 500ms, '2', -2s]
  authentication-token-webhook-cache-ttl: [10s, '0', '10']
  pod-max-in-unschedulable-pods-duration: [5m, 5min, '300']
  hard-pod-affinity-symmetric-weight: ['1', '100', '101', high]
  logging-format: [text, json, JSON, logfmt]
  algorithm-provider: [DefaultProvider, ClusterAutoscalerProvider, Default]
  vmodule: [scheduler=4, 'a=1,b*=2', scheduler]
flag forms: [[-v, '2'], [-v=2], [-v2], [--v, '2'], [--v 2], [-profiling=false], [--profiling, 'false'], [--profiling],
  [kube-scheduler], [start], [''], [--], ['--v=2 --profiling=false'], ["\u2013profiling=false"], [' --v=2'],
  ['--v=2 '], [--v=2, --v=3], [--v=x, --v=3], [---v=2], [v=2], [--kube-api-qps], ['\'], [-x]]
gates: [AllAlpha=false, AllBeta=true, NoSuchGate=true, TaintBasedEvictions=true, EvenPodsSpread=true,
  PodOverhead=true, CSIMigration=true, EphemeralContainers=true, DynamicResourceAllocation=true,
  InPlacePodVerticalScaling=true, SchedulerQueueingHints=true, PodSchedulingReadiness=true, APIListChunking=true,
  RotateKubeletServerCertificate=true, RotateKubeletServerCertificate=false, RotateKubeletServerCertificate=yes,
  RotateKubeletServerCertificate, rotatekubeletservercertificate=true, ' QOSReserved = true', QOSReserved=1, '']
api versions: [kubescheduler.config.k8s.io/v1, kubescheduler.config.k8s.io/v1beta3, kubescheduler.config.k8s.io/v1beta2,
  kubescheduler.config.k8s.io/v1beta1, kubescheduler.config.k8s.io/v1alpha2, kubescheduler.config.k8s.io/v1alpha1,
  kubescheduler.config.k8s.io/v2, componentconfig/v1alpha1, v1, kubescheduler.k8s.io/v1]
locks: [leases, leases, endpoints, configmaps, endpointsleases, configmapsleases, lease, Leases]
fields:
  percentageOfNodesToScore: [0, 50, 100, 101, -1, '50', 50%, 50.0, 50.5, null]
  parallelism: [1, 16, 0, -4, '16', 99999999999]
  podInitialBackoffSeconds: [1, 5, 10, 20, 0, 1s]
  podMaxBackoffSeconds: [1, 60, 0, 10s]
  enableProfiling: [true, false, 'true', 1]
  delayCacheUntilActive: [false, 'no']
  disablePreemption: [true, 'false']
  bindTimeoutSeconds: [600, 10m]
  hardPodAffinitySymmetricWeight: [1, 100, 101, -1]
  algorithmSource.provider: [DefaultProvider, Default]
  clientConnection: [{}, null, [], fast]
  clientConnection.qps: [50, 50.5, -1, '50']
  clientConnection.burst: [100, 0, -1, 1.5, '100']
  leaderElection.leaderElect: [true, false, 'false', 0, null]
  leaderElection.leaseDuration: [30s, 1m, 0s, 5s, 15, '15', -15s, 1d, null]
  leaderElection.renewDeadline: [12s, 20s, 10, 10 seconds]
  leaderElection.retryPeriod: [2s, 500ms, 2, -2s]
  leaderElection.resourceNamespace: [kube-system, '', 7]
  leaderElection.lockObjectNamespace: [kube-system]
  profiles: [[], null, {schedulerName: batch-scheduler}, [batch-scheduler], [{}]]
  profiles[0].schedulerName: [batch-scheduler, Batch Scheduler, '', 1, true]
  profiles[0].percentageOfNodesToScore: [10, 200]
  profiles[0].plugins: [{}, null, [], {score: [{name: ImageLocality}]}, {score: {disabled: [ImageLocality]}},
    {score: {disabled: '*'}}, {score: null}]
misplaced:
  schedulerName: [batch-scheduler]
  leaderElect: [false]
  resourceName: [batch]
  metadata: [{name: batch}]
  plugins: [{score: {disabled: [{name: ImageLocality}]}}]
  pluginConfig: [[]]
  profiles[0].extenders: [[]]
profiles: [{schedulerName: second}, {schedulerName: second}, {schedulerName: batch-scheduler}, {}, {schedulerName: ''},
  {schedulerName: second, plugins: {score: {disabled: [{name: '*'}]}}},
  {schedulerName: second, plugins: {filter: {enabled: [{name: Gpu}]}}}]
extenders: [{filterVerb: filter}, {filterVerb: filter, ignorable: true}, {prioritizeVerb: score, weight: 1},
  {prioritizeVerb: score}, {prioritizeVerb: score, weight: '1'}, {bindVerb: bind}, {bindVerb: bind, weight: 0},
  {httpTimeout: 30s}, {httpTimeout: 30000000000}, {enableHttps: false}, {enableHTTPS: false},
  {nodeCacheCapable: 'true'}, {managedResources: [{name: acme.io/gpu, ignoredByScheduler: true}]},
  {managedResources: [{name: acme.io/gpu}]}, {managedResources: [{name: cpu}]}, {managedResources: [acme.io/gpu]},
  {tlsConfig: {insecure: true}}]
points: [queueSort, preFilter, filter, postFilter, preScore, score, reserve, permit, preBind, bind, multiPoint]
plugins:
  NodeResourcesFit: [filter, preFilter, score, multiPoint]
  NodeResourcesBalancedAllocation: [score, multiPoint]
  NodeResourcesMostAllocated: [score]
  NodeResourcesLeastAllocated: [score]
  ImageLocality: [score, multiPoint]
  TaintToleration: [filter, score]
  NodeAffinity: [filter, score]
  InterPodAffinity: [filter, score, preScore]
  PodTopologySpread: [filter, score]
  VolumeBinding: [filter, reserve, preBind]
  SelectorSpread: [score]
  NodeLabel: [filter]
  EBSLimits: [filter]
  CinderLimits: [filter]
  DefaultPreemption: [postFilter]
  PrioritySort: [queueSort, multiPoint]
  DefaultBinder: [bind, multiPoint]
  SchedulingGates: [preEnqueue]
  Coscheduling: [permit, multiPoint]
args:
  NodeResourcesFit:
    - {scoringStrategy: {type: MostAllocated}}
    - {scoringStrategy: {type: LeastAllocated, resources: [{name: cpu, weight: 2}, {name: memory}]}}
    - {scoringStrategy: {type: MostAllocated, resources: [{name: cpu, weight: 200}]}}
    - {scoringStrategy: {type: MostAllocated, resources: [cpu]}}
    - {scoringStrategy: {type: MostRequested}}
    - {scoringStrategy: {type: mostAllocated}}
    - {scoringStrategy: {resources: [{name: cpu, weight: 1}]}}
    - {scoringStrategy: MostAllocated}
    - {scoringStratgy: {type: MostAllocated}}
    - {scoringStrategy: {type: RequestedToCapacityRatio}}
    - scoringStrategy:
        type: RequestedToCapacityRatio
        requestedToCapacityRatio: {shape: [{utilization: 0, score: 0}, {utilization: 100, score: 10}]}
    - scoringStrategy:
        type: RequestedToCapacityRatio
        requestedToCapacityRatio: {shape: [{utilization: 0, score: 0}, {utilization: 100, score: 100}]}
    - scoringStrategy:
        type: RequestedToCapacityRatio
        requestedToCapacityRatio: {shape: [{utilization: 100, score: 0}, {utilization: 0, score: 10}]}
    - {ignoredResources: [acme.io/gpu]}
    - {ignoredResources: acme.io/gpu}
    - {ignoredResourceGroups: [acme.io]}
    - {ignoredResourceGroups: [acme.io/gpu]}
    - {kind: NodeResourcesFitArgs}
    - null
  NodeResourcesBalancedAllocation:
    - {resources: [{name: cpu, weight: 1}, {name: memory, weight: 1}]}
    - {resources: [{name: cpu, weight: 3}]}
    - {resources: [{name: cpu, weight: 1}, {name: cpu, weight: 1}]}
  NodeResourcesLeastAllocated: [{resources: [{name: cpu, weight: 1}]}, {resources: [{name: cpu, weight: 101}]}]
  InterPodAffinity: [{hardPodAffinityWeight: 10}, {hardPodAffinityWeight: 0}, {hardPodAffinityWeight: 101},
    {hardPodAffinityWeight: '10'}, {ignorePreferredTermsOfExistingPods: true}, {hardPodAffinitySymmetricWeight: 1}]
  DefaultPreemption: [{minCandidateNodesPercentage: 20}, {minCandidateNodesPercentage: 120},
    {minCandidateNodesAbsolute: -1}, {minCandidateNodesPercentage: 0, minCandidateNodesAbsolute: 0}, {}]
  VolumeBinding: [{bindTimeoutSeconds: 300}, {bindTimeoutSeconds: 0}, {bindTimeoutSeconds: -1}, {bindTimeoutSeconds: 5m}]
  PodTopologySpread:
    - {defaultingType: System}
    - {defaultingType: list}
    - {defaultingType: List, defaultConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway}]}
    - {defaultConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]}
    - {defaultingType: List, defaultConstraints: [{maxSkew: 0, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]}
    - {defaultingType: List, defaultConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule}]}
    - {defaultingType: List, defaultConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: Never}]}
    - defaultingType: List
      defaultConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}]
  NodeAffinity:
    - addedAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: In, values: [batch]}]}]
    - addedAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: Equals, values: [batch]}]}]
    - {addedAffinity: {required: {}}}
  ImageLocality: [{anything: 1}]
  Coscheduling: [{permitWaitingTimeSeconds: 10}]
