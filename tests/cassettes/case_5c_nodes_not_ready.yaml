interactions:
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/version
  response:
    body:
      string: "{\n  \"major\": \"1\",\n  \"minor\": \"17\",\n  \"gitVersion\": \"v1.17.5\",\n
        \ \"gitCommit\": \"e0fccafd69541e3750d460ba0f9743b90336f24f\",\n  \"gitTreeState\":
        \"archive\",\n  \"buildDate\": \"2020-04-28T01:43:56Z\",\n  \"goVersion\":
        \"go1.13.10\",\n  \"compiler\": \"gc\",\n  \"platform\": \"linux/amd64\"\n}"
    headers:
      Content-Length:
      - '266'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:40 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/apis/apps/v1/deployments?resourceVersion=0
  response:
    body:
      string: '{"kind":"DeploymentList","apiVersion":"apps/v1","metadata":{"selfLink":"/apis/apps/v1/deployments","resourceVersion":"1342"},"items":[{"metadata":{"name":"web","namespace":"shop","selfLink":"/apis/apps/v1/namespaces/shop/deployments/web","uid":"085d7844-998a-4131-bba1-b0e137b91556","resourceVersion":"1342","generation":1,"creationTimestamp":"2026-12-25T15:00:13Z","annotations":{"deployment.kubernetes.io/revision":"1","kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"shop\"},\"spec\":{\"replicas\":2,\"selector\":{\"matchLabels\":{\"app\":\"web\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\"lab.test/busybox:1\",\"name\":\"main\"}],\"schedulerName\":\"default-scheduler\",\"terminationGracePeriodSeconds\":1}}}}\n"}},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"web"}},"spec":{"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":2,"updatedReplicas":2,"unavailableReplicas":2,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2026-12-25T15:00:13Z","lastTransitionTime":"2026-12-25T15:00:13Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-25T15:00:13Z","lastTransitionTime":"2026-12-25T15:00:13Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"web-858ddb4749\" is progressing."}]}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:40 GMT
      Transfer-Encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/apis/apps/v1/statefulsets?resourceVersion=0
  response:
    body:
      string: '{"kind":"StatefulSetList","apiVersion":"apps/v1","metadata":{"selfLink":"/apis/apps/v1/statefulsets","resourceVersion":"1"},"items":[]}

        '
    headers:
      Content-Length:
      - '136'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:40 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/apis/apps/v1/daemonsets?resourceVersion=0
  response:
    body:
      string: '{"kind":"DaemonSetList","apiVersion":"apps/v1","metadata":{"selfLink":"/apis/apps/v1/daemonsets","resourceVersion":"1349"},"items":[{"metadata":{"name":"pod-network","namespace":"kube-system","selfLink":"/apis/apps/v1/namespaces/kube-system/daemonsets/pod-network","uid":"47e1bf5e-7fa5-4bbf-8762-f8ddcb1874cc","resourceVersion":"1349","generation":1,"creationTimestamp":"2026-12-25T15:00:14Z","annotations":{"deprecated.daemonset.template.generation":"1","kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps/v1\",\"kind\":\"DaemonSet\",\"metadata\":{\"annotations\":{},\"name\":\"pod-network\",\"namespace\":\"kube-system\"},\"spec\":{\"selector\":{\"matchLabels\":{\"app\":\"pod-network\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"pod-network\"}},\"spec\":{\"containers\":[{\"command\":[\"sh\",\"-c\",\"cp
        /host/kubernetes/cni.json /host/cni/net.d/10-lab.conflist; sleep 9999\"],\"image\":\"lab.test/busybox:1\",\"name\":\"install\",\"volumeMounts\":[{\"mountPath\":\"/host\",\"name\":\"etc\"}]}],\"hostNetwork\":true,\"terminationGracePeriodSeconds\":1,\"tolerations\":[{\"operator\":\"Exists\"}],\"volumes\":[{\"hostPath\":{\"path\":\"/etc\"},\"name\":\"etc\"}]}}}}\n"}},"spec":{"selector":{"matchLabels":{"app":"pod-network"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"pod-network"}},"spec":{"volumes":[{"name":"etc","hostPath":{"path":"/etc","type":""}}],"containers":[{"name":"install","image":"lab.test/busybox:1","command":["sh","-c","cp
        /host/kubernetes/cni.json /host/cni/net.d/10-lab.conflist; sleep 9999"],"resources":{},"volumeMounts":[{"name":"etc","mountPath":"/host"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","hostNetwork":true,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"operator":"Exists"}]}},"updateStrategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":1}},"revisionHistoryLimit":10},"status":{"currentNumberScheduled":1,"numberMisscheduled":0,"desiredNumberScheduled":1,"numberReady":0,"observedGeneration":1,"updatedNumberScheduled":1,"numberUnavailable":1}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:40 GMT
      Transfer-Encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/namespaces/kube-system/pods?resourceVersion=0&labelSelector=%21pod-template-hash%2C%21controller-revision-hash
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"selfLink":"/api/v1/namespaces/kube-system/pods","resourceVersion":"1360"},"items":[{"metadata":{"name":"kube-scheduler-node1","namespace":"kube-system","selfLink":"/api/v1/namespaces/kube-system/pods/kube-scheduler-node1","uid":"0b30ab85-60b5-4a64-bedb-5de7c4b28f60","resourceVersion":"1360","creationTimestamp":"2026-12-25T15:00:10Z","labels":{"k8s-app":"kube-scheduler"},"annotations":{"kubernetes.io/config.hash":"267836325c831451700a92c96b3ac4f9","kubernetes.io/config.mirror":"267836325c831451700a92c96b3ac4f9","kubernetes.io/config.seen":"2026-12-25T15:00:10.549384405Z","kubernetes.io/config.source":"file","lab.test/written":"1798210810.5101507"},"ownerReferences":[{"apiVersion":"v1","kind":"Node","name":"node1","uid":"d8a517b2-3bab-4bbc-bf1e-6edc634403c8","controller":true}]},"spec":{"volumes":[{"name":"file-0","hostPath":{"path":"/etc/kubernetes/scheduler.conf","type":"File"}}],"containers":[{"name":"kube-scheduler","image":"registry.k8s.io/kube-scheduler:v1.15.4","command":["/bin/sh","-c","mkfifo
        /tmp/pipe; (tee -a /tmp/kube-scheduler.log \u003c /tmp/pipe \u0026 ) ; exec
        /usr/local/bin/kube-scheduler --kubeconfig=/var/lib/kube-scheduler/kubeconfig
        --leader-elect=true --policy-configmap=scheduler-policy --policy-configmap-namespace=kube-system
        --v=2 \u003e /tmp/pipe 2\u003e\u00261"],"resources":{},"volumeMounts":[{"name":"file-0","mountPath":"/var/lib/kube-scheduler/kubeconfig"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","nodeName":"node1","hostNetwork":true,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"operator":"Exists","effect":"NoExecute"}],"priority":0,"enableServiceLinks":true},"status":{"phase":"Running","conditions":[{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:00:11Z"},{"type":"Ready","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:00:29Z","reason":"ContainersNotReady","message":"containers
        with unready status: [kube-scheduler]"},{"type":"ContainersReady","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:00:29Z","reason":"ContainersNotReady","message":"containers
        with unready status: [kube-scheduler]"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:00:11Z"}],"hostIP":"10.200.0.1","podIP":"10.200.0.1","podIPs":[{"ip":"10.200.0.1"}],"startTime":"2026-12-25T15:00:11Z","containerStatuses":[{"name":"kube-scheduler","state":{"terminated":{"exitCode":1,"reason":"Error","startedAt":"2026-12-25T15:00:27Z","finishedAt":"2026-12-25T15:00:28Z","containerID":"containerd://d67c8f4e40b66c89a9851ee738a361c195c21badd0b3eec8003b703bd72e9a0a"}},"lastState":{"terminated":{"exitCode":1,"reason":"Error","startedAt":"2026-12-25T15:00:12Z","finishedAt":"2026-12-25T15:00:13Z","containerID":"containerd://ee7b595c54ffddcb36b5603463cd58fe692271f905ea3c388bf1642bf08a0677"}},"ready":false,"restartCount":2,"image":"registry.k8s.io/kube-scheduler:v1.15.4","imageID":"sha256:38ef4f537edc7421ee204c121bf72b095fa3144778b174ed98b0c5e920181b58","containerID":"containerd://d67c8f4e40b66c89a9851ee738a361c195c21badd0b3eec8003b703bd72e9a0a","started":false}],"qosClass":"BestEffort"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:40 GMT
      Transfer-Encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/namespaces/openshift-kube-scheduler/pods?resourceVersion=0&labelSelector=%21pod-template-hash%2C%21controller-revision-hash
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"selfLink":"/api/v1/namespaces/openshift-kube-scheduler/pods","resourceVersion":"1360"},"items":[]}

        '
    headers:
      Content-Length:
      - '148'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:40 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/pods?resourceVersion=0&labelSelector=component+in+%28scheduler%2Ckube-scheduler%29%2C%21pod-template-hash%2C%21controller-revision-hash
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"selfLink":"/api/v1/pods","resourceVersion":"1360"},"items":[]}

        '
    headers:
      Content-Length:
      - '112'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:40 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/pods?resourceVersion=0&fieldSelector=spec.nodeName%3D%2Cstatus.phase%3DPending
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"selfLink":"/api/v1/pods","resourceVersion":"1360"},"items":[{"metadata":{"name":"web-858ddb4749-hj7cz","generateName":"web-858ddb4749-","namespace":"shop","selfLink":"/api/v1/namespaces/shop/pods/web-858ddb4749-hj7cz","uid":"b989754f-c868-449b-a579-d19923d4605c","resourceVersion":"1335","creationTimestamp":"2026-12-25T15:00:13Z","labels":{"app":"web","pod-template-hash":"858ddb4749"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"ReplicaSet","name":"web-858ddb4749","uid":"00b700a2-9c36-4bb3-81c4-40c992711193","controller":true,"blockOwnerDeletion":true}]},"spec":{"volumes":[{"name":"default-token-w4vlk","secret":{"secretName":"default-token-w4vlk","defaultMode":420}}],"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"volumeMounts":[{"name":"default-token-w4vlk","readOnly":true,"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","serviceAccountName":"default","serviceAccount":"default","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true},"status":{"phase":"Pending","qosClass":"BestEffort"}},{"metadata":{"name":"web-858ddb4749-gcqds","generateName":"web-858ddb4749-","namespace":"shop","selfLink":"/api/v1/namespaces/shop/pods/web-858ddb4749-gcqds","uid":"3644183a-4e99-475a-a3a8-c2b0a04c1a18","resourceVersion":"1337","creationTimestamp":"2026-12-25T15:00:13Z","labels":{"app":"web","pod-template-hash":"858ddb4749"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"ReplicaSet","name":"web-858ddb4749","uid":"00b700a2-9c36-4bb3-81c4-40c992711193","controller":true,"blockOwnerDeletion":true}]},"spec":{"volumes":[{"name":"default-token-w4vlk","secret":{"secretName":"default-token-w4vlk","defaultMode":420}}],"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"volumeMounts":[{"name":"default-token-w4vlk","readOnly":true,"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","serviceAccountName":"default","serviceAccount":"default","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true},"status":{"phase":"Pending","qosClass":"BestEffort"}},{"metadata":{"name":"pod-network-mxwlf","generateName":"pod-network-","namespace":"kube-system","selfLink":"/api/v1/namespaces/kube-system/pods/pod-network-mxwlf","uid":"c02f3013-a2e6-4a31-beba-fd4340ec0f92","resourceVersion":"1345","creationTimestamp":"2026-12-25T15:00:14Z","labels":{"app":"pod-network","controller-revision-hash":"5848dbc5f7","pod-template-generation":"1"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"DaemonSet","name":"pod-network","uid":"47e1bf5e-7fa5-4bbf-8762-f8ddcb1874cc","controller":true,"blockOwnerDeletion":true}]},"spec":{"volumes":[{"name":"etc","hostPath":{"path":"/etc","type":""}},{"name":"default-token-sh582","secret":{"secretName":"default-token-sh582","defaultMode":420}}],"containers":[{"name":"install","image":"lab.test/busybox:1","command":["sh","-c","cp
        /host/kubernetes/cni.json /host/cni/net.d/10-lab.conflist; sleep 9999"],"resources":{},"volumeMounts":[{"name":"etc","mountPath":"/host"},{"name":"default-token-sh582","readOnly":true,"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","serviceAccountName":"default","serviceAccount":"default","hostNetwork":true,"securityContext":{},"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["node1"]}]}]}}},"schedulerName":"default-scheduler","tolerations":[{"operator":"Exists"},{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute"},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute"},{"key":"node.kubernetes.io/disk-pressure","operator":"Exists","effect":"NoSchedule"},{"key":"node.kubernetes.io/memory-pressure","operator":"Exists","effect":"NoSchedule"},{"key":"node.kubernetes.io/pid-pressure","operator":"Exists","effect":"NoSchedule"},{"key":"node.kubernetes.io/unschedulable","operator":"Exists","effect":"NoSchedule"},{"key":"node.kubernetes.io/network-unavailable","operator":"Exists","effect":"NoSchedule"}],"priority":0,"enableServiceLinks":true},"status":{"phase":"Pending","qosClass":"BestEffort"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:40 GMT
      Transfer-Encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/namespaces/kube-system/pods/kube-scheduler-node1/log?container=kube-scheduler&timestamps=true&limitBytes=1048576&tailLines=500
  response:
    body:
      string: '2026-12-25T15:00:27.541799014Z I1225 15:00:27.540894       1 flags.go:33]
        FLAG: --address="0.0.0.0"

        2026-12-25T15:00:27.541919594Z I1225 15:00:27.540971       1 flags.go:33]
        FLAG: --algorithm-provider=""

        2026-12-25T15:00:27.541928797Z I1225 15:00:27.540974       1 flags.go:33]
        FLAG: --alsologtostderr="false"

        2026-12-25T15:00:27.541933264Z I1225 15:00:27.540988       1 flags.go:33]
        FLAG: --application-metrics-count-limit="100"

        2026-12-25T15:00:27.541944771Z I1225 15:00:27.540992       1 flags.go:33]
        FLAG: --authentication-kubeconfig=""

        2026-12-25T15:00:27.541947335Z I1225 15:00:27.540995       1 flags.go:33]
        FLAG: --authentication-skip-lookup="false"

        2026-12-25T15:00:27.541950169Z I1225 15:00:27.541000       1 flags.go:33]
        FLAG: --authentication-token-webhook-cache-ttl="10s"

        2026-12-25T15:00:27.541952753Z I1225 15:00:27.541005       1 flags.go:33]
        FLAG: --authentication-tolerate-lookup-failure="true"

        2026-12-25T15:00:27.541955357Z I1225 15:00:27.541008       1 flags.go:33]
        FLAG: --authorization-always-allow-paths="[/healthz]"

        2026-12-25T15:00:27.541957941Z I1225 15:00:27.541014       1 flags.go:33]
        FLAG: --authorization-kubeconfig=""

        2026-12-25T15:00:27.541961856Z I1225 15:00:27.541017       1 flags.go:33]
        FLAG: --authorization-webhook-cache-authorized-ttl="10s"

        2026-12-25T15:00:27.54196453Z I1225 15:00:27.541020       1 flags.go:33] FLAG:
        --authorization-webhook-cache-unauthorized-ttl="10s"

        2026-12-25T15:00:27.541967104Z I1225 15:00:27.541023       1 flags.go:33]
        FLAG: --azure-container-registry-config=""

        2026-12-25T15:00:27.541969728Z I1225 15:00:27.541027       1 flags.go:33]
        FLAG: --bind-address="0.0.0.0"

        2026-12-25T15:00:27.541972172Z I1225 15:00:27.541031       1 flags.go:33]
        FLAG: --boot-id-file="/proc/sys/kernel/random/boot_id"

        2026-12-25T15:00:27.541974966Z I1225 15:00:27.541035       1 flags.go:33]
        FLAG: --cert-dir=""

        2026-12-25T15:00:27.54197767Z I1225 15:00:27.541038       1 flags.go:33] FLAG:
        --client-ca-file=""

        2026-12-25T15:00:27.541981626Z I1225 15:00:27.541041       1 flags.go:33]
        FLAG: --cloud-provider-gce-lb-src-cidrs="130.211.0.0/22,209.85.152.0/22,209.85.204.0/22,35.191.0.0/16"

        2026-12-25T15:00:27.54198415Z I1225 15:00:27.541046       1 flags.go:33] FLAG:
        --config=""

        2026-12-25T15:00:27.541986743Z I1225 15:00:27.541049       1 flags.go:33]
        FLAG: --container-hints="/etc/cadvisor/container_hints.json"

        2026-12-25T15:00:27.541989397Z I1225 15:00:27.541053       1 flags.go:33]
        FLAG: --containerd="/run/containerd/containerd.sock"

        2026-12-25T15:00:27.541992091Z I1225 15:00:27.541057       1 flags.go:33]
        FLAG: --containerd-namespace="k8s.io"

        2026-12-25T15:00:27.541994986Z I1225 15:00:27.541060       1 flags.go:33]
        FLAG: --contention-profiling="false"

        2026-12-25T15:00:27.541999182Z I1225 15:00:27.541063       1 flags.go:33]
        FLAG: --default-not-ready-toleration-seconds="300"

        2026-12-25T15:00:27.542002797Z I1225 15:00:27.541066       1 flags.go:33]
        FLAG: --default-unreachable-toleration-seconds="300"

        2026-12-25T15:00:27.542005722Z I1225 15:00:27.541069       1 flags.go:33]
        FLAG: --docker="unix:///var/run/docker.sock"

        2026-12-25T15:00:27.542009027Z I1225 15:00:27.541073       1 flags.go:33]
        FLAG: --docker-env-metadata-whitelist=""

        2026-12-25T15:00:27.542012361Z I1225 15:00:27.541077       1 flags.go:33]
        FLAG: --docker-only="false"

        2026-12-25T15:00:27.542015096Z I1225 15:00:27.541080       1 flags.go:33]
        FLAG: --docker-root="/var/lib/docker"

        2026-12-25T15:00:27.542017399Z I1225 15:00:27.541083       1 flags.go:33]
        FLAG: --docker-tls="false"

        2026-12-25T15:00:27.542020423Z I1225 15:00:27.541086       1 flags.go:33]
        FLAG: --docker-tls-ca="ca.pem"

        2026-12-25T15:00:27.542023468Z I1225 15:00:27.541092       1 flags.go:33]
        FLAG: --docker-tls-cert="cert.pem"

        2026-12-25T15:00:27.542025942Z I1225 15:00:27.541095       1 flags.go:33]
        FLAG: --docker-tls-key="key.pem"

        2026-12-25T15:00:27.542911959Z I1225 15:00:27.541098       1 flags.go:33]
        FLAG: --enable-load-reader="false"

        2026-12-25T15:00:27.54291919Z I1225 15:00:27.541101       1 flags.go:33] FLAG:
        --event-storage-age-limit="default=0"

        2026-12-25T15:00:27.542922094Z I1225 15:00:27.541105       1 flags.go:33]
        FLAG: --event-storage-event-limit="default=0"

        2026-12-25T15:00:27.542924858Z I1225 15:00:27.541108       1 flags.go:33]
        FLAG: --feature-gates=""

        2026-12-25T15:00:27.542927162Z I1225 15:00:27.541113       1 flags.go:33]
        FLAG: --global-housekeeping-interval="1m0s"

        2026-12-25T15:00:27.542929715Z I1225 15:00:27.541156       1 flags.go:33]
        FLAG: --hard-pod-affinity-symmetric-weight="1"

        2026-12-25T15:00:27.544649057Z I1225 15:00:27.541679       1 flags.go:33]
        FLAG: --help="false"

        2026-12-25T15:00:27.544687885Z I1225 15:00:27.541703       1 flags.go:33]
        FLAG: --housekeeping-interval="10s"

        2026-12-25T15:00:27.544692221Z I1225 15:00:27.541760       1 flags.go:33]
        FLAG: --http2-max-streams-per-connection="0"

        2026-12-25T15:00:27.544699252Z I1225 15:00:27.541780       1 flags.go:33]
        FLAG: --kube-api-burst="100"

        2026-12-25T15:00:27.544702887Z I1225 15:00:27.541794       1 flags.go:33]
        FLAG: --kube-api-content-type="application/vnd.kubernetes.protobuf"

        2026-12-25T15:00:27.544705561Z I1225 15:00:27.541809       1 flags.go:33]
        FLAG: --kube-api-qps="50"

        2026-12-25T15:00:27.544708115Z I1225 15:00:27.541825       1 flags.go:33]
        FLAG: --kubeconfig="/var/lib/kube-scheduler/kubeconfig"

        2026-12-25T15:00:27.544710529Z I1225 15:00:27.541839       1 flags.go:33]
        FLAG: --leader-elect="true"

        2026-12-25T15:00:27.544713303Z I1225 15:00:27.541852       1 flags.go:33]
        FLAG: --leader-elect-lease-duration="15s"

        2026-12-25T15:00:27.544719532Z I1225 15:00:27.541865       1 flags.go:33]
        FLAG: --leader-elect-renew-deadline="10s"

        2026-12-25T15:00:27.544721916Z I1225 15:00:27.541890       1 flags.go:33]
        FLAG: --leader-elect-resource-lock="endpoints"

        2026-12-25T15:00:27.544724379Z I1225 15:00:27.541903       1 flags.go:33]
        FLAG: --leader-elect-retry-period="2s"

        2026-12-25T15:00:27.544726753Z I1225 15:00:27.541915       1 flags.go:33]
        FLAG: --lock-object-name="kube-scheduler"

        2026-12-25T15:00:27.544729046Z I1225 15:00:27.541928       1 flags.go:33]
        FLAG: --lock-object-namespace="kube-system"

        2026-12-25T15:00:27.54473145Z I1225 15:00:27.541941       1 flags.go:33] FLAG:
        --log-backtrace-at=":0"

        2026-12-25T15:00:27.544733813Z I1225 15:00:27.541958       1 flags.go:33]
        FLAG: --log-cadvisor-usage="false"

        2026-12-25T15:00:27.544736117Z I1225 15:00:27.541971       1 flags.go:33]
        FLAG: --log-dir=""

        2026-12-25T15:00:27.54473828Z I1225 15:00:27.541984       1 flags.go:33] FLAG:
        --log-file=""

        2026-12-25T15:00:27.544740673Z I1225 15:00:27.541996       1 flags.go:33]
        FLAG: --log-file-max-size="1800"

        2026-12-25T15:00:27.544742907Z I1225 15:00:27.542009       1 flags.go:33]
        FLAG: --log-flush-frequency="5s"

        2026-12-25T15:00:27.54474521Z I1225 15:00:27.542021       1 flags.go:33] FLAG:
        --logtostderr="true"

        2026-12-25T15:00:27.544747614Z I1225 15:00:27.542034       1 flags.go:33]
        FLAG: --machine-id-file="/etc/machine-id,/var/lib/dbus/machine-id"

        2026-12-25T15:00:27.544749927Z I1225 15:00:27.542049       1 flags.go:33]
        FLAG: --master=""

        2026-12-25T15:00:27.54475205Z I1225 15:00:27.542061       1 flags.go:33] FLAG:
        --policy-config-file=""

        2026-12-25T15:00:27.544754374Z I1225 15:00:27.542074       1 flags.go:33]
        FLAG: --policy-configmap="scheduler-policy"

        2026-12-25T15:00:27.544756727Z I1225 15:00:27.542086       1 flags.go:33]
        FLAG: --policy-configmap-namespace="kube-system"

        2026-12-25T15:00:27.544758941Z I1225 15:00:27.542099       1 flags.go:33]
        FLAG: --port="10251"

        2026-12-25T15:00:27.544761194Z I1225 15:00:27.542112       1 flags.go:33]
        FLAG: --profiling="false"

        2026-12-25T15:00:27.544781254Z I1225 15:00:27.542124       1 flags.go:33]
        FLAG: --requestheader-allowed-names="[]"

        2026-12-25T15:00:27.544783958Z I1225 15:00:27.542145       1 flags.go:33]
        FLAG: --requestheader-client-ca-file=""

        2026-12-25T15:00:27.544786311Z I1225 15:00:27.542157       1 flags.go:33]
        FLAG: --requestheader-extra-headers-prefix="[x-remote-extra-]"

        2026-12-25T15:00:27.544788725Z I1225 15:00:27.542171       1 flags.go:33]
        FLAG: --requestheader-group-headers="[x-remote-group]"

        2026-12-25T15:00:27.544791038Z I1225 15:00:27.542188       1 flags.go:33]
        FLAG: --requestheader-username-headers="[x-remote-user]"

        2026-12-25T15:00:27.544793522Z I1225 15:00:27.542201       1 flags.go:33]
        FLAG: --scheduler-name="default-scheduler"

        2026-12-25T15:00:27.544795675Z I1225 15:00:27.542214       1 flags.go:33]
        FLAG: --secure-port="10259"

        2026-12-25T15:00:27.544797929Z I1225 15:00:27.542227       1 flags.go:33]
        FLAG: --skip-headers="false"

        2026-12-25T15:00:27.544800102Z I1225 15:00:27.542239       1 flags.go:33]
        FLAG: --skip-log-headers="false"

        2026-12-25T15:00:27.544802335Z I1225 15:00:27.542254       1 flags.go:33]
        FLAG: --stderrthreshold="2"

        2026-12-25T15:00:27.544804578Z I1225 15:00:27.542266       1 flags.go:33]
        FLAG: --storage-driver-buffer-duration="1m0s"

        2026-12-25T15:00:27.544806802Z I1225 15:00:27.542279       1 flags.go:33]
        FLAG: --storage-driver-db="cadvisor"

        2026-12-25T15:00:27.544809045Z I1225 15:00:27.542292       1 flags.go:33]
        FLAG: --storage-driver-host="localhost:8086"

        2026-12-25T15:00:27.544811359Z I1225 15:00:27.542305       1 flags.go:33]
        FLAG: --storage-driver-password="root"

        2026-12-25T15:00:27.544813622Z I1225 15:00:27.542317       1 flags.go:33]
        FLAG: --storage-driver-secure="false"

        2026-12-25T15:00:27.544815875Z I1225 15:00:27.542330       1 flags.go:33]
        FLAG: --storage-driver-table="stats"

        2026-12-25T15:00:27.544818059Z I1225 15:00:27.542380       1 flags.go:33]
        FLAG: --storage-driver-user="root"

        2026-12-25T15:00:27.544820272Z I1225 15:00:27.542393       1 flags.go:33]
        FLAG: --tls-cert-file=""

        2026-12-25T15:00:27.544822385Z I1225 15:00:27.542405       1 flags.go:33]
        FLAG: --tls-cipher-suites="[]"

        2026-12-25T15:00:27.544824568Z I1225 15:00:27.542421       1 flags.go:33]
        FLAG: --tls-min-version=""

        2026-12-25T15:00:27.544826751Z I1225 15:00:27.542432       1 flags.go:33]
        FLAG: --tls-private-key-file=""

        2026-12-25T15:00:27.544828925Z I1225 15:00:27.542445       1 flags.go:33]
        FLAG: --tls-sni-cert-key="[]"

        2026-12-25T15:00:27.544831188Z I1225 15:00:27.542461       1 flags.go:33]
        FLAG: --update-machine-info-interval="5m0s"

        2026-12-25T15:00:27.544856055Z I1225 15:00:27.542473       1 flags.go:33]
        FLAG: --use-legacy-policy-config="false"

        2026-12-25T15:00:27.544859019Z I1225 15:00:27.542489       1 flags.go:33]
        FLAG: --v="2"

        2026-12-25T15:00:27.544861343Z I1225 15:00:27.542502       1 flags.go:33]
        FLAG: --version="false"

        2026-12-25T15:00:27.544863566Z I1225 15:00:27.542518       1 flags.go:33]
        FLAG: --vmodule=""

        2026-12-25T15:00:27.54486581Z I1225 15:00:27.542531       1 flags.go:33] FLAG:
        --write-config-to=""

        2026-12-25T15:00:27.943690482Z I1225 15:00:27.943531       1 serving.go:319]
        Generated self-signed cert in-memory

        2026-12-25T15:00:28.506013279Z W1225 15:00:28.503658       1 authentication.go:387]
        failed to read in-cluster kubeconfig for delegated authentication: open /var/run/secrets/kubernetes.io/serviceaccount/token:
        no such file or directory

        2026-12-25T15:00:28.506039708Z W1225 15:00:28.504546       1 authentication.go:249]
        No authentication-kubeconfig provided in order to lookup client-ca-file in
        configmap/extension-apiserver-authentication in kube-system, so client certificate
        authentication won''t work.

        2026-12-25T15:00:28.506045016Z W1225 15:00:28.504556       1 authentication.go:252]
        No authentication-kubeconfig provided in order to lookup requestheader-client-ca-file
        in configmap/extension-apiserver-authentication in kube-system, so request-header
        client certificate authentication won''t work.

        2026-12-25T15:00:28.50605445Z W1225 15:00:28.504574       1 authorization.go:177]
        failed to read in-cluster kubeconfig for delegated authorization: open /var/run/secrets/kubernetes.io/serviceaccount/token:
        no such file or directory

        2026-12-25T15:00:28.506057414Z W1225 15:00:28.504597       1 authorization.go:146]
        No authorization-kubeconfig provided, so SubjectAccessReview of authorization
        tokens won''t work.

        2026-12-25T15:00:28.512447215Z I1225 15:00:28.509681       1 server.go:142]
        Version: v1.15.4

        2026-12-25T15:00:28.512519432Z I1225 15:00:28.512381       1 defaults.go:87]
        TaintNodesByCondition is enabled, PodToleratesNodeTaints predicate is mandatory

        2026-12-25T15:00:28.51252476Z I1225 15:00:28.512413       1 server.go:161]
        Starting Kubernetes Scheduler version v1.15.4

        2026-12-25T15:00:28.56430497Z couldn''t get policy config map kube-system/scheduler-policy:
        configmaps "scheduler-policy" is forbidden: User "system:kube-scheduler" cannot
        get resource "configmaps" in API group "" in the namespace "kube-system"

        '
    headers:
      Content-Type:
      - text/plain
      Date:
      - Fri, 25 Dec 2026 15:00:40 GMT
      Transfer-Encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/namespaces/kube-system/pods/kube-scheduler-node1/log?container=kube-scheduler&timestamps=true&previous=true&limitBytes=1048576&tailLines=500
  response:
    body:
      string: unable to retrieve container logs for containerd://ee7b595c54ffddcb36b5603463cd58fe692271f905ea3c388bf1642bf08a0677
    headers:
      Content-Type:
      - text/plain
      Date:
      - Fri, 25 Dec 2026 15:00:40 GMT
      Transfer-Encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/namespaces/kube-system/events?limit=500&fieldSelector=involvedObject.kind%3DPod%2Ctype%3DWarning
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"selfLink":"/api/v1/namespaces/kube-system/events","resourceVersion":"1363"},"items":[{"metadata":{"name":"kube-scheduler-node1.18f4873515c3d2e4","namespace":"kube-system","selfLink":"/api/v1/namespaces/kube-system/events/kube-scheduler-node1.18f4873515c3d2e4","uid":"5128a813-1731-456b-a0d7-839825a2131a","resourceVersion":"1359","creationTimestamp":"2026-12-25T15:00:13Z"},"involvedObject":{"kind":"Pod","namespace":"kube-system","name":"kube-scheduler-node1","uid":"267836325c831451700a92c96b3ac4f9","apiVersion":"v1","fieldPath":"spec.containers{kube-scheduler}"},"reason":"BackOff","message":"Back-off
        restarting failed container","source":{"component":"kubelet","host":"node1"},"firstTimestamp":"2026-12-25T15:00:13Z","lastTimestamp":"2026-12-25T15:00:29Z","count":3,"type":"Warning","eventTime":null,"reportingComponent":"","reportingInstance":""}]}

        '
    headers:
      Content-Length:
      - '907'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/namespaces/kube-system/configmaps/scheduler-policy
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"scheduler-policy","namespace":"kube-system","selfLink":"/api/v1/namespaces/kube-system/configmaps/scheduler-policy","uid":"76ee4fc2-13ce-40c4-84ba-6fbddadb9fe1","resourceVersion":"1315","creationTimestamp":"2026-12-25T15:00:09Z","annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"v1\",\"data\":{\"policy.cfg\":\"{\\n  \\\"kind\\\":
        \\\"Policy\\\",\\n  \\\"apiVersion\\\": \\\"v1\\\",\\n  \\\"predicates\\\":
        [\\n    {\\\"name\\\": \\\"GeneralPredicates\\\"},\\n    {\\\"name\\\": \\\"PodToleratesNodeTaints\\\"},\\n    {\\\"name\\\":
        \\\"NoDiskConflict\\\"},\\n    {\\\"name\\\": \\\"NoVolumeNodeConflict\\\"},\\n    {\\\"name\\\":
        \\\"CheckNodeMemoryPressure\\\"},\\n    {\\\"name\\\": \\\"CheckNodeDiskPressure\\\"},\\n    {\\\"name\\\":
        \\\"CheckNodeCondition\\\"}\\n  ]\\n}\\n\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"name\":\"scheduler-policy\",\"namespace\":\"kube-system\"}}\n"}},"data":{"policy.cfg":"{\n  \"kind\":
        \"Policy\",\n  \"apiVersion\": \"v1\",\n  \"predicates\": [\n    {\"name\":
        \"GeneralPredicates\"},\n    {\"name\": \"PodToleratesNodeTaints\"},\n    {\"name\":
        \"NoDiskConflict\"},\n    {\"name\": \"NoVolumeNodeConflict\"},\n    {\"name\":
        \"CheckNodeMemoryPressure\"},\n    {\"name\": \"CheckNodeDiskPressure\"},\n    {\"name\":
        \"CheckNodeCondition\"}\n  ]\n}\n"}}

        '
    headers:
      Content-Length:
      - '1404'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/namespaces/kube-system/endpoints/kube-scheduler
  response:
    body:
      string: '{"kind":"Endpoints","apiVersion":"v1","metadata":{"name":"kube-scheduler","namespace":"kube-system","selfLink":"/api/v1/namespaces/kube-system/endpoints/kube-scheduler","uid":"7614c4c8-c05e-477a-8c71-bdeb59568f1a","resourceVersion":"1313","creationTimestamp":"2026-12-25T14:53:45Z","annotations":{"control-plane.alpha.kubernetes.io/leader":"{\"holderIdentity\":\"node1_3bef3666-89e7-4920-8634-e0617a610d0f\",\"leaseDurationSeconds\":15,\"acquireTime\":\"2026-12-25T15:00:05Z\",\"renewTime\":\"2026-12-25T15:00:07Z\",\"leaderTransitions\":4}"}}}

        '
    headers:
      Content-Length:
      - '545'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/namespaces/kube-system/events?limit=500&fieldSelector=reason%3DLeaderElection
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"selfLink":"/api/v1/namespaces/kube-system/events","resourceVersion":"1363"},"items":[{"metadata":{"name":"kube-scheduler.18f486dacbff2a70","namespace":"kube-system","selfLink":"/api/v1/namespaces/kube-system/events/kube-scheduler.18f486dacbff2a70","uid":"7d77ab40-3473-450d-aa84-f4830a5ec405","resourceVersion":"256","creationTimestamp":"2026-12-25T14:53:45Z"},"involvedObject":{"kind":"Endpoints","namespace":"kube-system","name":"kube-scheduler","uid":"7614c4c8-c05e-477a-8c71-bdeb59568f1a","apiVersion":"v1","resourceVersion":"254"},"reason":"LeaderElection","message":"node1_5eb91d79-37ca-46a1-a101-68f8d36be393
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T14:53:45Z","lastTimestamp":"2026-12-25T14:53:45Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"kube-scheduler.18f486dacbff8cb5","namespace":"kube-system","selfLink":"/api/v1/namespaces/kube-system/events/kube-scheduler.18f486dacbff8cb5","uid":"21bdcc5c-dded-4c7b-a5d7-8b485ccc3abd","resourceVersion":"257","creationTimestamp":"2026-12-25T14:53:45Z"},"involvedObject":{"kind":"Lease","namespace":"kube-system","name":"kube-scheduler","uid":"a74cef6f-f612-420d-aedf-6da275509c0c","apiVersion":"coordination.k8s.io/v1","resourceVersion":"255"},"reason":"LeaderElection","message":"node1_5eb91d79-37ca-46a1-a101-68f8d36be393
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T14:53:45Z","lastTimestamp":"2026-12-25T14:53:45Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"kube-scheduler.18f48717f74135e2","namespace":"kube-system","selfLink":"/api/v1/namespaces/kube-system/events/kube-scheduler.18f48717f74135e2","uid":"7038a80c-5f47-41ec-b25d-22b21e3ffa53","resourceVersion":"1077","creationTimestamp":"2026-12-25T14:58:08Z"},"involvedObject":{"kind":"Endpoints","namespace":"kube-system","name":"kube-scheduler","uid":"7614c4c8-c05e-477a-8c71-bdeb59568f1a","apiVersion":"v1","resourceVersion":"1076"},"reason":"LeaderElection","message":"node1_b1d54829-29d7-4d15-a577-e24e706319d6
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T14:58:08Z","lastTimestamp":"2026-12-25T14:58:08Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"kube-scheduler.18f4871cef9ad24b","namespace":"kube-system","selfLink":"/api/v1/namespaces/kube-system/events/kube-scheduler.18f4871cef9ad24b","uid":"d1da682a-f6c3-4596-abaa-a44eee7e01c4","resourceVersion":"1134","creationTimestamp":"2026-12-25T14:58:29Z"},"involvedObject":{"kind":"Endpoints","namespace":"kube-system","name":"kube-scheduler","uid":"7614c4c8-c05e-477a-8c71-bdeb59568f1a","apiVersion":"v1","resourceVersion":"1132"},"reason":"LeaderElection","message":"node1_facb42a1-582f-45ba-b26b-009a71642e51
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T14:58:29Z","lastTimestamp":"2026-12-25T14:58:29Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"kube-scheduler.18f4871cef9b52b0","namespace":"kube-system","selfLink":"/api/v1/namespaces/kube-system/events/kube-scheduler.18f4871cef9b52b0","uid":"6b49cd07-01cf-4d3a-a273-7fc576076802","resourceVersion":"1135","creationTimestamp":"2026-12-25T14:58:29Z"},"involvedObject":{"kind":"Lease","namespace":"kube-system","name":"kube-scheduler","uid":"a74cef6f-f612-420d-aedf-6da275509c0c","apiVersion":"coordination.k8s.io/v1","resourceVersion":"1133"},"reason":"LeaderElection","message":"node1_facb42a1-582f-45ba-b26b-009a71642e51
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T14:58:29Z","lastTimestamp":"2026-12-25T14:58:29Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"kube-scheduler.18f4872e46d01b76","namespace":"kube-system","selfLink":"/api/v1/namespaces/kube-system/events/kube-scheduler.18f4872e46d01b76","uid":"7951fdea-8b10-4d81-9c2a-5076537f740f","resourceVersion":"1224","creationTimestamp":"2026-12-25T14:59:44Z"},"involvedObject":{"kind":"Endpoints","namespace":"kube-system","name":"kube-scheduler","uid":"7614c4c8-c05e-477a-8c71-bdeb59568f1a","apiVersion":"v1","resourceVersion":"1223"},"reason":"LeaderElection","message":"node1_8eeaf98f-b196-49e2-bd01-43ac970ce5a3
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T14:59:44Z","lastTimestamp":"2026-12-25T14:59:44Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"kube-scheduler.18f48733438e11e4","namespace":"kube-system","selfLink":"/api/v1/namespaces/kube-system/events/kube-scheduler.18f48733438e11e4","uid":"ba92163d-ac3d-4fa8-8470-12a5fe22bced","resourceVersion":"1285","creationTimestamp":"2026-12-25T15:00:05Z"},"involvedObject":{"kind":"Endpoints","namespace":"kube-system","name":"kube-scheduler","uid":"7614c4c8-c05e-477a-8c71-bdeb59568f1a","apiVersion":"v1","resourceVersion":"1283"},"reason":"LeaderElection","message":"node1_3bef3666-89e7-4920-8634-e0617a610d0f
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T15:00:05Z","lastTimestamp":"2026-12-25T15:00:05Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"kube-scheduler.18f48733438e6664","namespace":"kube-system","selfLink":"/api/v1/namespaces/kube-system/events/kube-scheduler.18f48733438e6664","uid":"7c6bec3e-e02c-4d03-9ef2-b399ccae2c70","resourceVersion":"1286","creationTimestamp":"2026-12-25T15:00:05Z"},"involvedObject":{"kind":"Lease","namespace":"kube-system","name":"kube-scheduler","uid":"a74cef6f-f612-420d-aedf-6da275509c0c","apiVersion":"coordination.k8s.io/v1","resourceVersion":"1284"},"reason":"LeaderElection","message":"node1_3bef3666-89e7-4920-8634-e0617a610d0f
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T15:00:05Z","lastTimestamp":"2026-12-25T15:00:05Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
      Transfer-Encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/apis
  response:
    body:
      string: '{"kind":"APIGroupList","apiVersion":"v1","groups":[{"name":"apiregistration.k8s.io","versions":[{"groupVersion":"apiregistration.k8s.io/v1","version":"v1"},{"groupVersion":"apiregistration.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"apiregistration.k8s.io/v1","version":"v1"}},{"name":"extensions","versions":[{"groupVersion":"extensions/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"extensions/v1beta1","version":"v1beta1"}},{"name":"apps","versions":[{"groupVersion":"apps/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apps/v1","version":"v1"}},{"name":"events.k8s.io","versions":[{"groupVersion":"events.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"events.k8s.io/v1beta1","version":"v1beta1"}},{"name":"authentication.k8s.io","versions":[{"groupVersion":"authentication.k8s.io/v1","version":"v1"},{"groupVersion":"authentication.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"authentication.k8s.io/v1","version":"v1"}},{"name":"authorization.k8s.io","versions":[{"groupVersion":"authorization.k8s.io/v1","version":"v1"},{"groupVersion":"authorization.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"authorization.k8s.io/v1","version":"v1"}},{"name":"autoscaling","versions":[{"groupVersion":"autoscaling/v1","version":"v1"},{"groupVersion":"autoscaling/v2beta1","version":"v2beta1"},{"groupVersion":"autoscaling/v2beta2","version":"v2beta2"}],"preferredVersion":{"groupVersion":"autoscaling/v1","version":"v1"}},{"name":"batch","versions":[{"groupVersion":"batch/v1","version":"v1"},{"groupVersion":"batch/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"batch/v1","version":"v1"}},{"name":"certificates.k8s.io","versions":[{"groupVersion":"certificates.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"certificates.k8s.io/v1beta1","version":"v1beta1"}},{"name":"networking.k8s.io","versions":[{"groupVersion":"networking.k8s.io/v1","version":"v1"},{"groupVersion":"networking.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"networking.k8s.io/v1","version":"v1"}},{"name":"policy","versions":[{"groupVersion":"policy/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"policy/v1beta1","version":"v1beta1"}},{"name":"rbac.authorization.k8s.io","versions":[{"groupVersion":"rbac.authorization.k8s.io/v1","version":"v1"},{"groupVersion":"rbac.authorization.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"rbac.authorization.k8s.io/v1","version":"v1"}},{"name":"storage.k8s.io","versions":[{"groupVersion":"storage.k8s.io/v1","version":"v1"},{"groupVersion":"storage.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"storage.k8s.io/v1","version":"v1"}},{"name":"admissionregistration.k8s.io","versions":[{"groupVersion":"admissionregistration.k8s.io/v1","version":"v1"},{"groupVersion":"admissionregistration.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"admissionregistration.k8s.io/v1","version":"v1"}},{"name":"apiextensions.k8s.io","versions":[{"groupVersion":"apiextensions.k8s.io/v1","version":"v1"},{"groupVersion":"apiextensions.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"apiextensions.k8s.io/v1","version":"v1"}},{"name":"scheduling.k8s.io","versions":[{"groupVersion":"scheduling.k8s.io/v1","version":"v1"},{"groupVersion":"scheduling.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"scheduling.k8s.io/v1","version":"v1"}},{"name":"coordination.k8s.io","versions":[{"groupVersion":"coordination.k8s.io/v1","version":"v1"},{"groupVersion":"coordination.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"coordination.k8s.io/v1","version":"v1"}},{"name":"node.k8s.io","versions":[{"groupVersion":"node.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"node.k8s.io/v1beta1","version":"v1beta1"}},{"name":"discovery.k8s.io","versions":[{"groupVersion":"discovery.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"discovery.k8s.io/v1beta1","version":"v1beta1"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
      Transfer-Encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/pods?resourceVersion=0&fieldSelector=spec.nodeName%21%3D%2Cstatus.phase%21%3DRunning%2Cstatus.phase%21%3DSucceeded
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"selfLink":"/api/v1/pods","resourceVersion":"1360"},"items":[]}

        '
    headers:
      Content-Length:
      - '112'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/events?limit=500&fieldSelector=reason%3DFailedCreate
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"selfLink":"/api/v1/events","resourceVersion":"1363"},"items":[]}

        '
    headers:
      Content-Length:
      - '116'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/nodes?resourceVersion=0
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"selfLink":"/api/v1/nodes","resourceVersion":"1354"},"items":[{"metadata":{"name":"node1","selfLink":"/api/v1/nodes/node1","uid":"d8a517b2-3bab-4bbc-bf1e-6edc634403c8","resourceVersion":"1354","creationTimestamp":"2026-12-25T14:53:43Z","labels":{"beta.kubernetes.io/arch":"amd64","beta.kubernetes.io/os":"linux","kubernetes.io/arch":"amd64","kubernetes.io/hostname":"node1","kubernetes.io/os":"linux"},"annotations":{"node.alpha.kubernetes.io/ttl":"0","volumes.kubernetes.io/controller-managed-attach-detach":"true"}},"spec":{},"status":{"capacity":{"cpu":"2","ephemeral-storage":"264212084Ki","hugepages-1Gi":"0","hugepages-2Mi":"0","memory":"24681188Ki","pods":"110"},"allocatable":{"cpu":"2","ephemeral-storage":"264212084Ki","hugepages-1Gi":"0","hugepages-2Mi":"0","memory":"24681188Ki","pods":"110"},"conditions":[{"type":"MemoryPressure","status":"False","lastHeartbeatTime":"2026-12-25T15:00:24Z","lastTransitionTime":"2026-12-25T14:53:43Z","reason":"KubeletHasSufficientMemory","message":"kubelet
        has sufficient memory available"},{"type":"DiskPressure","status":"False","lastHeartbeatTime":"2026-12-25T15:00:24Z","lastTransitionTime":"2026-12-25T14:53:43Z","reason":"KubeletHasNoDiskPressure","message":"kubelet
        has no disk pressure"},{"type":"PIDPressure","status":"False","lastHeartbeatTime":"2026-12-25T15:00:24Z","lastTransitionTime":"2026-12-25T14:53:43Z","reason":"KubeletHasSufficientPID","message":"kubelet
        has sufficient PID available"},{"type":"Ready","status":"False","lastHeartbeatTime":"2026-12-25T15:00:24Z","lastTransitionTime":"2026-12-25T15:00:24Z","reason":"KubeletNotReady","message":"runtime
        network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network
        plugin returns error: cni plugin not initialized"}],"addresses":[{"type":"InternalIP","address":"10.200.0.1"},{"type":"Hostname","address":"node1"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":10250}},"nodeInfo":{"machineID":"3d1219c7c4c5404aaa1f6d2a48adfda4","systemUUID":"3d1219c7c4c5404aaa1f6d2a48adfda4","bootID":"b3f890d3-9a74-45cc-91b3-7a3cbdce336d","kernelVersion":"7.3.0-fc-v793","osImage":"Debian
        GNU/Linux 12 (bookworm)","containerRuntimeVersion":"containerd://1.6.20","kubeletVersion":"v1.17.5","kubeProxyVersion":"v1.17.5","operatingSystem":"linux","architecture":"amd64"},"images":[{"names":["registry.k8s.io/kube-scheduler:v1.15.4"],"sizeBytes":205138601},{"names":["lab.test/batch/scheduler:1"],"sizeBytes":203018921},{"names":["lab.test/batch/scheduler:2"],"sizeBytes":203018921},{"names":["registry.k8s.io/kube-scheduler:v1.17.5"],"sizeBytes":44483240},{"names":["lab.test/busybox:1"],"sizeBytes":2130599}]}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
      Transfer-Encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/services?resourceVersion=0
  response:
    body:
      string: '{"kind":"ServiceList","apiVersion":"v1","metadata":{"selfLink":"/api/v1/services","resourceVersion":"145"},"items":[{"metadata":{"name":"kubernetes","namespace":"default","selfLink":"/api/v1/namespaces/default/services/kubernetes","uid":"1a2242d8-6bfd-43b5-a2cd-81354ae61a51","resourceVersion":"145","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"component":"apiserver","provider":"kubernetes"}},"spec":{"ports":[{"name":"https","protocol":"TCP","port":443,"targetPort":6443}],"clusterIP":"10.96.0.1","type":"ClusterIP","sessionAffinity":"None"},"status":{"loadBalancer":{}}}]}

        '
    headers:
      Content-Length:
      - '585'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/apis/rbac.authorization.k8s.io/v1/clusterrolebindings?resourceVersion=0
  response:
    body:
      string: '{"kind":"ClusterRoleBindingList","apiVersion":"rbac.authorization.k8s.io/v1","metadata":{"selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings","resourceVersion":"965"},"items":[{"metadata":{"name":"system:controller:generic-garbage-collector","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Ageneric-garbage-collector","uid":"7e83c710-61d4-45e6-87bd-1886bb0a5fb3","resourceVersion":"111","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"generic-garbage-collector","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:generic-garbage-collector"}},{"metadata":{"name":"system:volume-scheduler","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Avolume-scheduler","uid":"ce2457f3-01a4-4041-9885-db0e1467321d","resourceVersion":"101","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-scheduler"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:volume-scheduler"}},{"metadata":{"name":"system:node","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Anode","uid":"a564fcb0-c29f-4fdd-b147-8a12c4f84637","resourceVersion":"102","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:node"}},{"metadata":{"name":"system:controller:service-account-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Aservice-account-controller","uid":"4cb852d2-2fa0-4063-8f30-7aacd4e9a0bd","resourceVersion":"122","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"service-account-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:service-account-controller"}},{"metadata":{"name":"system:controller:certificate-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Acertificate-controller","uid":"764692e0-6529-49d1-8bff-a5c9c36cd90f","resourceVersion":"126","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"certificate-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:certificate-controller"}},{"metadata":{"name":"system:controller:expand-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Aexpand-controller","uid":"e1ddb251-998d-470f-becc-c75040c3bd9f","resourceVersion":"110","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"expand-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:expand-controller"}},{"metadata":{"name":"system:controller:replication-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Areplication-controller","uid":"1ce60f98-e023-4296-8aeb-fb62fc185269","resourceVersion":"119","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"replication-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:replication-controller"}},{"metadata":{"name":"system:controller:pvc-protection-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Apvc-protection-controller","uid":"5f30c6cc-46b9-491f-9af5-aab18b00138c","resourceVersion":"127","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"pvc-protection-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pvc-protection-controller"}},{"metadata":{"name":"system:controller:pv-protection-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Apv-protection-controller","uid":"9c647544-4294-4be4-9593-7480821ef4ff","resourceVersion":"128","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"pv-protection-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pv-protection-controller"}},{"metadata":{"name":"system:discovery","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Adiscovery","uid":"7e3a4c91-5be4-4303-895a-4d8b15417611","resourceVersion":"94","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:discovery"}},{"metadata":{"name":"system:controller:node-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Anode-controller","uid":"670fc8ec-2d76-4401-861e-85eb60fadcc8","resourceVersion":"115","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"node-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:node-controller"}},{"metadata":{"name":"system:controller:namespace-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Anamespace-controller","uid":"500637a3-3f65-422e-a1bf-d4f620ba5302","resourceVersion":"114","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"namespace-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:namespace-controller"}},{"metadata":{"name":"apiserver-to-kubelet","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/apiserver-to-kubelet","uid":"887c46d2-5b37-49a5-8114-8b9c14a06a64","resourceVersion":"90","creationTimestamp":"2026-12-25T14:53:38Z"},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"kube-apiserver-kubelet-client"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kubelet-api-admin"}},{"metadata":{"name":"system:kube-scheduler","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Akube-scheduler","uid":"5a3c5b23-8bdf-4b3f-9cf3-605a325f3226","resourceVersion":"100","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-scheduler"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-scheduler"}},{"metadata":{"name":"system:controller:disruption-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Adisruption-controller","uid":"e2fd903f-0c62-4bcd-80c9-42efae0005e4","resourceVersion":"108","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"disruption-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:disruption-controller"}},{"metadata":{"name":"system:controller:endpoint-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Aendpoint-controller","uid":"99eef25f-a7af-4f2a-b614-cb2d8f7785a5","resourceVersion":"109","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"endpoint-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpoint-controller"}},{"metadata":{"name":"system:controller:replicaset-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Areplicaset-controller","uid":"7a40ee86-f389-4fb4-bfac-918537474ed5","resourceVersion":"118","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"replicaset-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:replicaset-controller"}},{"metadata":{"name":"system:controller:resourcequota-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Aresourcequota-controller","uid":"1cd3c0a3-6a26-47b2-8979-8092b4878e3c","resourceVersion":"120","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"resourcequota-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:resourcequota-controller"}},{"metadata":{"name":"system:kube-dns","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Akube-dns","uid":"80a7770f-a154-4304-b24f-d86ee1d22139","resourceVersion":"99","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"kube-dns","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-dns"}},{"metadata":{"name":"system:controller:cronjob-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Acronjob-controller","uid":"b0d0df8b-aed0-4bcf-a2ea-4228e4d89ec9","resourceVersion":"105","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"cronjob-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:cronjob-controller"}},{"metadata":{"name":"system:controller:deployment-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Adeployment-controller","uid":"842f15be-ae76-419b-8807-6f81eb26d6bc","resourceVersion":"107","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"deployment-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:deployment-controller"}},{"metadata":{"name":"system:controller:persistent-volume-binder","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Apersistent-volume-binder","uid":"b08b060f-51af-4683-b81d-87f8d61d6145","resourceVersion":"116","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"persistent-volume-binder","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:persistent-volume-binder"}},{"metadata":{"name":"cluster-admin","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/cluster-admin","uid":"8ea00b79-0674-4128-bd59-b3a84505bb70","resourceVersion":"93","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:masters"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"cluster-admin"}},{"metadata":{"name":"system:node-proxier","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Anode-proxier","uid":"68474a77-6430-436e-bf78-81fefe97d42b","resourceVersion":"97","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-proxy"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:node-proxier"}},{"metadata":{"name":"system:controller:pod-garbage-collector","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Apod-garbage-collector","uid":"f16111d4-b262-42d6-a505-1c9d3f3f2b44","resourceVersion":"117","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"pod-garbage-collector","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pod-garbage-collector"}},{"metadata":{"name":"system:controller:route-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Aroute-controller","uid":"48773479-4cce-492b-9c86-dd46d4a1e7b7","resourceVersion":"121","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"route-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:route-controller"}},{"metadata":{"name":"system:controller:service-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Aservice-controller","uid":"e1eea2c8-fb72-4243-b858-e3524cb76f4d","resourceVersion":"123","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"service-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:service-controller"}},{"metadata":{"name":"system:controller:statefulset-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Astatefulset-controller","uid":"6047502c-7186-4bb1-8632-521e4da6b48d","resourceVersion":"124","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"statefulset-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:statefulset-controller"}},{"metadata":{"name":"system:kube-controller-manager","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Akube-controller-manager","uid":"56085b5b-4400-40c2-8b76-e35f9f417b08","resourceVersion":"98","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-controller-manager"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-controller-manager"}},{"metadata":{"name":"system:controller:horizontal-pod-autoscaler","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Ahorizontal-pod-autoscaler","uid":"346b9361-2cdb-4149-83eb-17424a189af4","resourceVersion":"112","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"horizontal-pod-autoscaler","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:horizontal-pod-autoscaler"}},{"metadata":{"name":"system:controller:attachdetach-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Aattachdetach-controller","uid":"de594fc4-272a-4ae7-828a-64668e0d5a60","resourceVersion":"103","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"attachdetach-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:attachdetach-controller"}},{"metadata":{"name":"system:controller:clusterrole-aggregation-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Aclusterrole-aggregation-controller","uid":"5985600e-4e7e-4a62-8fdf-e0f4027ae5cd","resourceVersion":"104","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"clusterrole-aggregation-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:clusterrole-aggregation-controller"}},{"metadata":{"name":"system:controller:daemon-set-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Adaemon-set-controller","uid":"0b440ec3-e12a-4b20-8d62-3504e7866825","resourceVersion":"106","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"daemon-set-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:daemon-set-controller"}},{"metadata":{"name":"system:controller:job-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Ajob-controller","uid":"cb0be091-89e4-44da-9723-1ac39a6e74f6","resourceVersion":"113","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"job-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:job-controller"}},{"metadata":{"name":"system:controller:ttl-controller","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Acontroller%3Attl-controller","uid":"65af18c1-7cbc-4773-9810-1c691f5eadc7","resourceVersion":"125","creationTimestamp":"2026-12-25T14:53:39Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"ServiceAccount","name":"ttl-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ttl-controller"}},{"metadata":{"name":"system:basic-user","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Abasic-user","uid":"cb5e56ac-4f6b-4f20-8006-3154798c3236","resourceVersion":"95","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:basic-user"}},{"metadata":{"name":"system:public-info-viewer","selfLink":"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/system%3Apublic-info-viewer","uid":"ef2809b1-ba00-47b5-b051-15a9885f2812","resourceVersion":"96","creationTimestamp":"2026-12-25T14:53:38Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"}},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"},{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:unauthenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:public-info-viewer"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
      Transfer-Encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations?resourceVersion=0
  response:
    body:
      string: '{"kind":"MutatingWebhookConfigurationList","apiVersion":"admissionregistration.k8s.io/v1","metadata":{"selfLink":"/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations","resourceVersion":"1"},"items":[]}

        '
    headers:
      Content-Length:
      - '218'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/apis/coordination.k8s.io/v1/namespaces/kube-system/leases?resourceVersion=0
  response:
    body:
      string: '{"kind":"LeaseList","apiVersion":"coordination.k8s.io/v1","metadata":{"selfLink":"/apis/coordination.k8s.io/v1/namespaces/kube-system/leases","resourceVersion":"1362"},"items":[{"metadata":{"name":"kube-scheduler","namespace":"kube-system","selfLink":"/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/kube-scheduler","uid":"a74cef6f-f612-420d-aedf-6da275509c0c","resourceVersion":"1314","creationTimestamp":"2026-12-25T14:53:45Z"},"spec":{"holderIdentity":"node1_3bef3666-89e7-4920-8634-e0617a610d0f","leaseDurationSeconds":15,"acquireTime":"2026-12-25T15:00:05.000000Z","renewTime":"2026-12-25T15:00:07.494020Z","leaseTransitions":4}}]}

        '
    headers:
      Content-Length:
      - '648'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/api/v1/namespaces/kube-system/endpoints?resourceVersion=0
  response:
    body:
      string: '{"kind":"EndpointsList","apiVersion":"v1","metadata":{"selfLink":"/api/v1/namespaces/kube-system/endpoints","resourceVersion":"1313"},"items":[{"metadata":{"name":"kube-scheduler","namespace":"kube-system","selfLink":"/api/v1/namespaces/kube-system/endpoints/kube-scheduler","uid":"7614c4c8-c05e-477a-8c71-bdeb59568f1a","resourceVersion":"1313","creationTimestamp":"2026-12-25T14:53:45Z","annotations":{"control-plane.alpha.kubernetes.io/leader":"{\"holderIdentity\":\"node1_3bef3666-89e7-4920-8634-e0617a610d0f\",\"leaseDurationSeconds\":15,\"acquireTime\":\"2026-12-25T15:00:05Z\",\"renewTime\":\"2026-12-25T15:00:07Z\",\"leaderTransitions\":4}"}}}]}

        '
    headers:
      Content-Length:
      - '653'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "", "resource": "pods", "subresource":
      "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '411'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "get", "group": "", "resource": "endpoints",
      "subresource": "", "namespace": "kube-system", "name": "kube-scheduler"}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"get","resource":"endpoints","name":"kube-scheduler"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '465'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: null
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      User-Agent:
      - scheddoctor/0.1.0
    method: GET
    uri: https://127.0.0.1:40251/apis/apps/v1/namespaces/kube-system/daemonsets/pod-network
  response:
    body:
      string: '{"kind":"DaemonSet","apiVersion":"apps/v1","metadata":{"name":"pod-network","namespace":"kube-system","selfLink":"/apis/apps/v1/namespaces/kube-system/daemonsets/pod-network","uid":"47e1bf5e-7fa5-4bbf-8762-f8ddcb1874cc","resourceVersion":"1349","generation":1,"creationTimestamp":"2026-12-25T15:00:14Z","annotations":{"deprecated.daemonset.template.generation":"1","kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps/v1\",\"kind\":\"DaemonSet\",\"metadata\":{\"annotations\":{},\"name\":\"pod-network\",\"namespace\":\"kube-system\"},\"spec\":{\"selector\":{\"matchLabels\":{\"app\":\"pod-network\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"pod-network\"}},\"spec\":{\"containers\":[{\"command\":[\"sh\",\"-c\",\"cp
        /host/kubernetes/cni.json /host/cni/net.d/10-lab.conflist; sleep 9999\"],\"image\":\"lab.test/busybox:1\",\"name\":\"install\",\"volumeMounts\":[{\"mountPath\":\"/host\",\"name\":\"etc\"}]}],\"hostNetwork\":true,\"terminationGracePeriodSeconds\":1,\"tolerations\":[{\"operator\":\"Exists\"}],\"volumes\":[{\"hostPath\":{\"path\":\"/etc\"},\"name\":\"etc\"}]}}}}\n"}},"spec":{"selector":{"matchLabels":{"app":"pod-network"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"pod-network"}},"spec":{"volumes":[{"name":"etc","hostPath":{"path":"/etc","type":""}}],"containers":[{"name":"install","image":"lab.test/busybox:1","command":["sh","-c","cp
        /host/kubernetes/cni.json /host/cni/net.d/10-lab.conflist; sleep 9999"],"resources":{},"volumeMounts":[{"name":"etc","mountPath":"/host"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","hostNetwork":true,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"operator":"Exists"}]}},"updateStrategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":1}},"revisionHistoryLimit":10},"status":{"currentNumberScheduled":1,"numberMisscheduled":0,"desiredNumberScheduled":1,"numberReady":0,"observedGeneration":1,"updatedNumberScheduled":1,"numberUnavailable":1}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
      Transfer-Encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "", "resource": "nodes", "subresource":
      "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","resource":"nodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '412'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "", "resource": "nodes", "subresource":
      "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","resource":"nodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '413'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "", "resource": "namespaces",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","resource":"namespaces"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '270'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "", "resource": "namespaces",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","resource":"namespaces"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '271'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "", "resource": "services",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","resource":"services"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '415'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "", "resource": "services",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","resource":"services"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '416'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "", "resource": "replicationcontrollers",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","resource":"replicationcontrollers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '429'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "", "resource": "replicationcontrollers",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","resource":"replicationcontrollers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '430'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "", "resource": "persistentvolumes",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '428'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "", "resource": "persistentvolumes",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '429'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "", "resource": "persistentvolumeclaims",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '429'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "", "resource": "persistentvolumeclaims",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '430'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "apps", "resource": "replicasets",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"apps","resource":"replicasets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '433'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "apps", "resource": "replicasets",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"apps","resource":"replicasets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '434'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "apps", "resource": "statefulsets",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"apps","resource":"statefulsets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '434'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "apps", "resource": "statefulsets",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"apps","resource":"statefulsets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '435'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "policy", "resource": "poddisruptionbudgets",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"policy","resource":"poddisruptionbudgets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '444'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "policy", "resource": "poddisruptionbudgets",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"policy","resource":"poddisruptionbudgets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '445'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "storage.k8s.io", "resource":
      "storageclasses", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '450'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "storage.k8s.io", "resource":
      "storageclasses", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '451'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "storage.k8s.io", "resource":
      "csinodes", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csinodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '440'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "storage.k8s.io", "resource":
      "csinodes", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csinodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '441'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "storage.k8s.io", "resource":
      "csidrivers", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csidrivers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '295'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "storage.k8s.io", "resource":
      "csidrivers", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csidrivers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '296'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "storage.k8s.io", "resource":
      "csistoragecapacities", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csistoragecapacities"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '305'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "storage.k8s.io", "resource":
      "csistoragecapacities", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csistoragecapacities"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '306'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "storage.k8s.io", "resource":
      "volumeattachments", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"volumeattachments"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '302'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "storage.k8s.io", "resource":
      "volumeattachments", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"volumeattachments"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '303'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "resource.k8s.io", "resource":
      "resourceclaims", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '300'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "resource.k8s.io", "resource":
      "resourceclaims", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '301'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "resource.k8s.io", "resource":
      "resourceslices", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"resourceslices"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '300'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "resource.k8s.io", "resource":
      "resourceslices", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceslices"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '301'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "resource.k8s.io", "resource":
      "deviceclasses", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"deviceclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '299'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "resource.k8s.io", "resource":
      "deviceclasses", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"deviceclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '300'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "resource.k8s.io", "resource":
      "devicetaintrules", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"devicetaintrules"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '302'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "resource.k8s.io", "resource":
      "devicetaintrules", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"devicetaintrules"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '303'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "scheduling.x-k8s.io", "resource":
      "podgroups", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.x-k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '299'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "scheduling.x-k8s.io", "resource":
      "podgroups", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.x-k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '300'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "scheduling.sigs.k8s.io", "resource":
      "podgroups", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.sigs.k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '302'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "scheduling.sigs.k8s.io", "resource":
      "podgroups", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.sigs.k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '303'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "scheduling.x-k8s.io", "resource":
      "elasticquotas", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.x-k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '303'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "scheduling.x-k8s.io", "resource":
      "elasticquotas", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.x-k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '304'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "scheduling.sigs.k8s.io", "resource":
      "elasticquotas", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.sigs.k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '306'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "scheduling.sigs.k8s.io", "resource":
      "elasticquotas", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.sigs.k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '307'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "delete", "group": "", "resource": "pods", "subresource":
      "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"delete","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '413'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "create", "group": "", "resource": "pods", "subresource":
      "binding", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"create","resource":"pods","subresource":"binding"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '437'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "patch", "group": "", "resource": "pods", "subresource":
      "status", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"patch","resource":"pods","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '435'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "update", "group": "", "resource": "pods", "subresource":
      "status", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"update","resource":"pods","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '436'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "create", "group": "", "resource": "events",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"create","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '415'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "patch", "group": "", "resource": "events", "subresource":
      "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"patch","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '414'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "update", "group": "", "resource": "events",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"update","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '415'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "create", "group": "events.k8s.io", "resource":
      "events", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"create","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '439'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "patch", "group": "events.k8s.io", "resource":
      "events", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"patch","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '438'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "update", "group": "events.k8s.io", "resource":
      "events", "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"update","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '439'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "patch", "group": "", "resource": "persistentvolumes",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"patch","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '429'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "update", "group": "", "resource": "persistentvolumes",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"update","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '430'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "patch", "group": "", "resource": "persistentvolumeclaims",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"patch","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '434'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "update", "group": "", "resource": "persistentvolumeclaims",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"update","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '435'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "patch", "group": "resource.k8s.io", "resource":
      "resourceclaims", "subresource": "status", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"patch","group":"resource.k8s.io","resource":"resourceclaims","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '324'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "update", "group": "resource.k8s.io", "resource":
      "resourceclaims", "subresource": "status", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"update","group":"resource.k8s.io","resource":"resourceclaims","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '325'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "get", "group": "", "resource": "configmaps",
      "subresource": "", "namespace": "kube-system", "name": "extension-apiserver-authentication"}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"get","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '532'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "list", "group": "", "resource": "configmaps",
      "subresource": "", "namespace": "kube-system", "name": "extension-apiserver-authentication"}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"list","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '533'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "", "resource": "configmaps",
      "subresource": "", "namespace": "kube-system", "name": "extension-apiserver-authentication"}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"watch","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '534'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "watch", "group": "", "resource": "pods", "subresource":
      "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"watch","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '412'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "get", "group": "", "resource": "configmaps",
      "subresource": "", "namespace": "kube-system", "name": "scheduler-policy"}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"get","resource":"configmaps","name":"scheduler-policy"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Content-Length:
      - '321'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "update", "group": "", "resource": "endpoints",
      "subresource": "", "namespace": "kube-system", "name": "kube-scheduler"}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"update","resource":"endpoints","name":"kube-scheduler"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Content-Length:
      - '468'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SelfSubjectAccessReview",
      "spec": {"resourceAttributes": {"verb": "create", "group": "rbac.authorization.k8s.io",
      "resource": "rolebindings", "subresource": "", "namespace": "kube-system", "name":
      ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/selfsubjectaccessreviews
  response:
    body:
      string: '{"kind":"SelfSubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"create","group":"rbac.authorization.k8s.io","resource":"rolebindings"}},"status":{"allowed":true}}

        '
    headers:
      Content-Length:
      - '274'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SelfSubjectAccessReview",
      "spec": {"resourceAttributes": {"verb": "patch", "group": "", "resource": "nodes",
      "subresource": "", "namespace": "", "name": ""}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/selfsubjectaccessreviews
  response:
    body:
      string: '{"kind":"SelfSubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"verb":"patch","resource":"nodes"}},"status":{"allowed":true}}

        '
    headers:
      Content-Length:
      - '204'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SelfSubjectAccessReview",
      "spec": {"resourceAttributes": {"verb": "update", "group": "", "resource": "configmaps",
      "subresource": "", "namespace": "kube-system", "name": "scheduler-policy"}}}'
    headers:
      Accept:
      - application/json, */*
      Accept-Encoding:
      - gzip
      Content-Type:
      - application/json
      User-Agent:
      - scheddoctor/0.1.0
    method: POST
    uri: https://127.0.0.1:40251/apis/authorization.k8s.io/v1/selfsubjectaccessreviews
  response:
    body:
      string: '{"kind":"SelfSubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"update","resource":"configmaps","name":"scheduler-policy"}},"status":{"allowed":true}}

        '
    headers:
      Content-Length:
      - '262'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:00:42 GMT
    status:
      code: 201
      message: Created
version: 1
