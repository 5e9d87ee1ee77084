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
    uri: https://127.0.0.1:39811/version
  response:
    body:
      string: "{\n  \"major\": \"1\",\n  \"minor\": \"23\",\n  \"gitVersion\": \"v1.23.6\",\n
        \ \"gitCommit\": \"ad3338546da947756e8a88aa6822e9c11e7eac22\",\n  \"gitTreeState\":
        \"archive\",\n  \"buildDate\": \"2022-05-23T12:52:38Z\",\n  \"goVersion\":
        \"go1.17.6\",\n  \"compiler\": \"gc\",\n  \"platform\": \"linux/amd64\"\n}"
    headers:
      Audit-Id:
      - 76a083ab-f2aa-47a5-9894-1c9d74b08353
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '265'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/apps/v1/deployments?resourceVersion=0
  response:
    body:
      string: '{"kind":"DeploymentList","apiVersion":"apps/v1","metadata":{"resourceVersion":"390"},"items":[{"metadata":{"name":"web","namespace":"shop","uid":"5ea46e77-b38a-4b1e-9734-92c52e9cef0b","resourceVersion":"390","generation":1,"creationTimestamp":"2026-12-25T15:19:59Z","annotations":{"deployment.kubernetes.io/revision":"1","kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"shop\"},\"spec\":{\"replicas\":2,\"selector\":{\"matchLabels\":{\"app\":\"web\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\"lab.test/busybox:1\",\"name\":\"main\"}],\"schedulerName\":\"default-scheduler\",\"terminationGracePeriodSeconds\":1}}}}\n"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-25T15:19:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps/v1","time":"2026-12-25T15:19:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"web"}},"spec":{"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":2,"updatedReplicas":2,"unavailableReplicas":2,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2026-12-25T15:19:59Z","lastTransitionTime":"2026-12-25T15:19:59Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-25T15:19:59Z","lastTransitionTime":"2026-12-25T15:19:59Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"web-5fb98dc78\" is progressing."}]}}]}

        '
    headers:
      Audit-Id:
      - 0dabb155-d525-4fee-9e34-e43d6b2100d7
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/apps/v1/statefulsets?resourceVersion=0
  response:
    body:
      string: '{"kind":"StatefulSetList","apiVersion":"apps/v1","metadata":{"resourceVersion":"1"},"items":[]}

        '
    headers:
      Audit-Id:
      - 71f797d5-da2e-4710-a168-114a3f2b12d5
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '96'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/apps/v1/daemonsets?resourceVersion=0
  response:
    body:
      string: '{"kind":"DaemonSetList","apiVersion":"apps/v1","metadata":{"resourceVersion":"1"},"items":[]}

        '
    headers:
      Audit-Id:
      - a94419c7-d42c-4bd6-a05e-c523d0c5b27e
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '94'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/api/v1/namespaces/kube-system/pods?resourceVersion=0&labelSelector=%21pod-template-hash%2C%21controller-revision-hash
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"392"},"items":[{"metadata":{"name":"kube-scheduler-node1","namespace":"kube-system","uid":"ca98a99a-0042-4c8a-a136-a2db551330b2","resourceVersion":"392","creationTimestamp":"2026-12-25T15:19:56Z","labels":{"component":"kube-scheduler","tier":"control-plane"},"annotations":{"kubernetes.io/config.hash":"79ac967dbb0ec8eff15d4cfd93dd9e7b","kubernetes.io/config.mirror":"79ac967dbb0ec8eff15d4cfd93dd9e7b","kubernetes.io/config.seen":"2026-12-25T15:19:41.742950761Z","kubernetes.io/config.source":"file","lab.test/written":"1798211981.6679664","seccomp.security.alpha.kubernetes.io/pod":"runtime/default"},"ownerReferences":[{"apiVersion":"v1","kind":"Node","name":"node1","uid":"3b75cc7a-9e7a-4c22-9d3a-3a5a477a148e","controller":true}],"managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:19:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/config.hash":{},"f:kubernetes.io/config.mirror":{},"f:kubernetes.io/config.seen":{},"f:kubernetes.io/config.source":{},"f:lab.test/written":{}},"f:labels":{".":{},"f:component":{},"f:tier":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"3b75cc7a-9e7a-4c22-9d3a-3a5a477a148e\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"kube-scheduler\"}":{".":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:livenessProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:startupProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{},"f:volumeMounts":{".":{},"k:{\"mountPath\":\"/etc/kubernetes/policy.json\"}":{".":{},"f:mountPath":{},"f:name":{}},"k:{\"mountPath\":\"/etc/kubernetes/scheduler.conf\"}":{".":{},"f:mountPath":{},"f:name":{},"f:readOnly":{}}}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:hostNetwork":{},"f:nodeName":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{".":{},"f:seccompProfile":{".":{},"f:type":{}}},"f:terminationGracePeriodSeconds":{},"f:tolerations":{},"f:volumes":{".":{},"k:{\"name\":\"file-1\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}},"k:{\"name\":\"kubeconfig\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}}}}}},{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:19:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:hostIP":{},"f:phase":{},"f:podIP":{},"f:podIPs":{".":{},"k:{\"ip\":\"10.200.0.1\"}":{".":{},"f:ip":{}}},"f:startTime":{}}},"subresource":"status"}]},"spec":{"volumes":[{"name":"kubeconfig","hostPath":{"path":"/etc/kubernetes/scheduler.conf","type":"FileOrCreate"}},{"name":"file-1","hostPath":{"path":"/etc/kubernetes/policy.json","type":"File"}}],"containers":[{"name":"kube-scheduler","image":"registry.k8s.io/kube-scheduler:v1.23.6","command":["kube-scheduler","--authentication-kubeconfig=/etc/kubernetes/scheduler.conf","--authorization-kubeconfig=/etc/kubernetes/scheduler.conf","--bind-address=127.0.0.1","--kubeconfig=/etc/kubernetes/scheduler.conf","--leader-elect=true","--policy-config-file=/etc/kubernetes/policy.json"],"resources":{"requests":{"cpu":"100m"}},"volumeMounts":[{"name":"kubeconfig","readOnly":true,"mountPath":"/etc/kubernetes/scheduler.conf"},{"name":"file-1","mountPath":"/etc/kubernetes/policy.json"}],"livenessProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":8},"startupProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":24},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node1","hostNetwork":true,"securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"schedulerName":"default-scheduler","tolerations":[{"operator":"Exists","effect":"NoExecute"}],"priorityClassName":"system-node-critical","priority":2000001000,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z"},{"type":"Ready","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z","reason":"ContainersNotReady","message":"containers
        with unready status: [kube-scheduler]"},{"type":"ContainersReady","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z","reason":"ContainersNotReady","message":"containers
        with unready status: [kube-scheduler]"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z"}],"hostIP":"10.200.0.1","podIP":"10.200.0.1","podIPs":[{"ip":"10.200.0.1"}],"startTime":"2026-12-25T15:19:28Z","containerStatuses":[{"name":"kube-scheduler","state":{"waiting":{"reason":"CrashLoopBackOff","message":"back-off
        10s restarting failed container=kube-scheduler pod=kube-scheduler-node1_kube-system(79ac967dbb0ec8eff15d4cfd93dd9e7b)"}},"lastState":{"terminated":{"exitCode":1,"reason":"Error","startedAt":"2026-12-25T15:19:57Z","finishedAt":"2026-12-25T15:19:57Z","containerID":"containerd://af7102bd15c9e371f41d6742c87f242379682234a252b6bedabb67832dfd80f5"}},"ready":false,"restartCount":1,"image":"registry.k8s.io/kube-scheduler:v1.23.6","imageID":"sha256:997481776592464cca5f040f927f0ff571fa949c26463889e17352dc4b5e85c1","containerID":"containerd://af7102bd15c9e371f41d6742c87f242379682234a252b6bedabb67832dfd80f5","started":false}],"qosClass":"Burstable"}}]}

        '
    headers:
      Audit-Id:
      - a874442d-7bd8-4f9a-b181-c957f1b2dedc
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/api/v1/namespaces/openshift-kube-scheduler/pods?resourceVersion=0&labelSelector=%21pod-template-hash%2C%21controller-revision-hash
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"392"},"items":[]}

        '
    headers:
      Audit-Id:
      - ddaf6a41-4938-45eb-b56f-51d4e6ee4cb1
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '85'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/api/v1/pods?resourceVersion=0&labelSelector=component+in+%28scheduler%2Ckube-scheduler%29%2C%21pod-template-hash%2C%21controller-revision-hash
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"392"},"items":[{"metadata":{"name":"kube-scheduler-node1","namespace":"kube-system","uid":"ca98a99a-0042-4c8a-a136-a2db551330b2","resourceVersion":"392","creationTimestamp":"2026-12-25T15:19:56Z","labels":{"component":"kube-scheduler","tier":"control-plane"},"annotations":{"kubernetes.io/config.hash":"79ac967dbb0ec8eff15d4cfd93dd9e7b","kubernetes.io/config.mirror":"79ac967dbb0ec8eff15d4cfd93dd9e7b","kubernetes.io/config.seen":"2026-12-25T15:19:41.742950761Z","kubernetes.io/config.source":"file","lab.test/written":"1798211981.6679664","seccomp.security.alpha.kubernetes.io/pod":"runtime/default"},"ownerReferences":[{"apiVersion":"v1","kind":"Node","name":"node1","uid":"3b75cc7a-9e7a-4c22-9d3a-3a5a477a148e","controller":true}],"managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:19:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/config.hash":{},"f:kubernetes.io/config.mirror":{},"f:kubernetes.io/config.seen":{},"f:kubernetes.io/config.source":{},"f:lab.test/written":{}},"f:labels":{".":{},"f:component":{},"f:tier":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"3b75cc7a-9e7a-4c22-9d3a-3a5a477a148e\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"kube-scheduler\"}":{".":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:livenessProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:startupProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{},"f:volumeMounts":{".":{},"k:{\"mountPath\":\"/etc/kubernetes/policy.json\"}":{".":{},"f:mountPath":{},"f:name":{}},"k:{\"mountPath\":\"/etc/kubernetes/scheduler.conf\"}":{".":{},"f:mountPath":{},"f:name":{},"f:readOnly":{}}}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:hostNetwork":{},"f:nodeName":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{".":{},"f:seccompProfile":{".":{},"f:type":{}}},"f:terminationGracePeriodSeconds":{},"f:tolerations":{},"f:volumes":{".":{},"k:{\"name\":\"file-1\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}},"k:{\"name\":\"kubeconfig\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}}}}}},{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:19:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:hostIP":{},"f:phase":{},"f:podIP":{},"f:podIPs":{".":{},"k:{\"ip\":\"10.200.0.1\"}":{".":{},"f:ip":{}}},"f:startTime":{}}},"subresource":"status"}]},"spec":{"volumes":[{"name":"kubeconfig","hostPath":{"path":"/etc/kubernetes/scheduler.conf","type":"FileOrCreate"}},{"name":"file-1","hostPath":{"path":"/etc/kubernetes/policy.json","type":"File"}}],"containers":[{"name":"kube-scheduler","image":"registry.k8s.io/kube-scheduler:v1.23.6","command":["kube-scheduler","--authentication-kubeconfig=/etc/kubernetes/scheduler.conf","--authorization-kubeconfig=/etc/kubernetes/scheduler.conf","--bind-address=127.0.0.1","--kubeconfig=/etc/kubernetes/scheduler.conf","--leader-elect=true","--policy-config-file=/etc/kubernetes/policy.json"],"resources":{"requests":{"cpu":"100m"}},"volumeMounts":[{"name":"kubeconfig","readOnly":true,"mountPath":"/etc/kubernetes/scheduler.conf"},{"name":"file-1","mountPath":"/etc/kubernetes/policy.json"}],"livenessProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":8},"startupProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":24},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node1","hostNetwork":true,"securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"schedulerName":"default-scheduler","tolerations":[{"operator":"Exists","effect":"NoExecute"}],"priorityClassName":"system-node-critical","priority":2000001000,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z"},{"type":"Ready","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z","reason":"ContainersNotReady","message":"containers
        with unready status: [kube-scheduler]"},{"type":"ContainersReady","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z","reason":"ContainersNotReady","message":"containers
        with unready status: [kube-scheduler]"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z"}],"hostIP":"10.200.0.1","podIP":"10.200.0.1","podIPs":[{"ip":"10.200.0.1"}],"startTime":"2026-12-25T15:19:28Z","containerStatuses":[{"name":"kube-scheduler","state":{"waiting":{"reason":"CrashLoopBackOff","message":"back-off
        10s restarting failed container=kube-scheduler pod=kube-scheduler-node1_kube-system(79ac967dbb0ec8eff15d4cfd93dd9e7b)"}},"lastState":{"terminated":{"exitCode":1,"reason":"Error","startedAt":"2026-12-25T15:19:57Z","finishedAt":"2026-12-25T15:19:57Z","containerID":"containerd://af7102bd15c9e371f41d6742c87f242379682234a252b6bedabb67832dfd80f5"}},"ready":false,"restartCount":1,"image":"registry.k8s.io/kube-scheduler:v1.23.6","imageID":"sha256:997481776592464cca5f040f927f0ff571fa949c26463889e17352dc4b5e85c1","containerID":"containerd://af7102bd15c9e371f41d6742c87f242379682234a252b6bedabb67832dfd80f5","started":false}],"qosClass":"Burstable"}}]}

        '
    headers:
      Audit-Id:
      - 67a25f85-5075-4e3b-bba3-1b37560652e5
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/api/v1/pods?resourceVersion=0&fieldSelector=spec.nodeName%3D%2Cstatus.phase%3DPending
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"392"},"items":[{"metadata":{"name":"web-5fb98dc78-z4ggs","generateName":"web-5fb98dc78-","namespace":"shop","uid":"4047f2e3-aa3e-4d3a-bf54-9bb83a1b772d","resourceVersion":"383","creationTimestamp":"2026-12-25T15:19:59Z","labels":{"app":"web","pod-template-hash":"5fb98dc78"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"ReplicaSet","name":"web-5fb98dc78","uid":"c9d94f64-948d-4f27-962e-68248cbd566a","controller":true,"blockOwnerDeletion":true}],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:19:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:pod-template-hash":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"c9d94f64-948d-4f27-962e-68248cbd566a\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"volumes":[{"name":"kube-api-access-5z76r","projected":{"sources":[{"serviceAccountToken":{"expirationSeconds":3607,"path":"token"}},{"configMap":{"name":"kube-root-ca.crt","items":[{"key":"ca.crt","path":"ca.crt"}]}},{"downwardAPI":{"items":[{"path":"namespace","fieldRef":{"apiVersion":"v1","fieldPath":"metadata.namespace"}}]}}],"defaultMode":420}}],"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"volumeMounts":[{"name":"kube-api-access-5z76r","readOnly":true,"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","serviceAccountName":"default","serviceAccount":"default","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Pending","qosClass":"BestEffort"}},{"metadata":{"name":"web-5fb98dc78-vt4b2","generateName":"web-5fb98dc78-","namespace":"shop","uid":"ccb21352-dfda-4716-abf6-b7f0637ed90f","resourceVersion":"386","creationTimestamp":"2026-12-25T15:19:59Z","labels":{"app":"web","pod-template-hash":"5fb98dc78"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"ReplicaSet","name":"web-5fb98dc78","uid":"c9d94f64-948d-4f27-962e-68248cbd566a","controller":true,"blockOwnerDeletion":true}],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:19:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:pod-template-hash":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"c9d94f64-948d-4f27-962e-68248cbd566a\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"volumes":[{"name":"kube-api-access-bbwzq","projected":{"sources":[{"serviceAccountToken":{"expirationSeconds":3607,"path":"token"}},{"configMap":{"name":"kube-root-ca.crt","items":[{"key":"ca.crt","path":"ca.crt"}]}},{"downwardAPI":{"items":[{"path":"namespace","fieldRef":{"apiVersion":"v1","fieldPath":"metadata.namespace"}}]}}],"defaultMode":420}}],"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"volumeMounts":[{"name":"kube-api-access-bbwzq","readOnly":true,"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","serviceAccountName":"default","serviceAccount":"default","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Pending","qosClass":"BestEffort"}}]}

        '
    headers:
      Audit-Id:
      - 1989e845-b46d-483e-b752-f33f70d76ffa
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/api/v1/namespaces/kube-system/pods/kube-scheduler-node1/log?container=kube-scheduler&timestamps=true&limitBytes=1048576&tailLines=500
  response:
    body:
      string: "2026-12-25T15:19:57.818118718Z Usage:\n2026-12-25T15:19:57.818176204Z
        \  kube-scheduler [flags]\n2026-12-25T15:19:57.818181021Z \n2026-12-25T15:19:57.818184226Z
        Misc flags:\n2026-12-25T15:19:57.818186549Z \n2026-12-25T15:19:57.818189734Z
        \      --config string            The path to the configuration file.\n2026-12-25T15:19:57.818193089Z
        \      --master string            The address of the Kubernetes API server
        (overrides any value in kubeconfig)\n2026-12-25T15:19:57.818197235Z       --write-config-to
        string   If set, write the configuration values to this file and exit.\n2026-12-25T15:19:57.818199489Z
        \n2026-12-25T15:19:57.818201802Z Secure serving flags:\n2026-12-25T15:19:57.818204005Z
        \n2026-12-25T15:19:57.818207621Z       --bind-address ip                        The
        IP address on which to listen for the --secure-port port. The associated interface(s)
        must be reachable by the rest of the cluster, and by CLI/web clients. If blank
        or an unspecified address (0.0.0.0 or ::), all interfaces will be used. (default
        0.0.0.0)\n2026-12-25T15:19:57.818211707Z       --cert-dir string                        The
        directory where the TLS certs are located. If --tls-cert-file and --tls-private-key-file
        are provided, this flag will be ignored.\n2026-12-25T15:19:57.818214170Z       --http2-max-streams-per-connection
        int   The limit that the server gives to clients for the maximum number of
        streams in an HTTP/2 connection. Zero means to use golang's default.\n2026-12-25T15:19:57.818217365Z
        \      --permit-address-sharing                 If true, SO_REUSEADDR will
        be used when binding the port. This allows binding to wildcard IPs like 0.0.0.0
        and specific IPs in parallel, and it avoids waiting for the kernel to release
        sockets in TIME_WAIT state. [default=false]\n2026-12-25T15:19:57.818221021Z
        \      --permit-port-sharing                    If true, SO_REUSEPORT will
        be used when binding the port, which allows more than one instance to bind
        on the same address and port. [default=false]\n2026-12-25T15:19:57.818224115Z
        \      --secure-port int                        The port on which to serve
        HTTPS with authentication and authorization. If 0, don't serve HTTPS at all.
        (default 10259)\n2026-12-25T15:19:57.818232598Z       --tls-cert-file string
        \                  File containing the default x509 Certificate for HTTPS.
        (CA cert, if any, concatenated after server cert). If HTTPS serving is enabled,
        and --tls-cert-file and --tls-private-key-file are not provided, a self-signed
        certificate and key are generated for the public address and saved to the
        directory specified by --cert-dir.\n2026-12-25T15:19:57.818235803Z       --tls-cipher-suites
        strings              Comma-separated list of cipher suites for the server.
        If omitted, the default Go cipher suites will be used. \n2026-12-25T15:19:57.818239638Z
        \                                               Preferred values: TLS_AES_128_GCM_SHA256,
        TLS_AES_256_GCM_SHA384, TLS_CHACHA20_POLY1305_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA,
        TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA,
        TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305,
        TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA,
        TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA,
        TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305,
        TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256, TLS_RSA_WITH_AES_128_CBC_SHA,
        TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_GCM_SHA384.
        \n2026-12-25T15:19:57.818243564Z                                                Insecure
        values: TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_RC4_128_SHA,
        TLS_ECDHE_RSA_WITH_3DES_EDE_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256,
        TLS_ECDHE_RSA_WITH_RC4_128_SHA, TLS_RSA_WITH_3DES_EDE_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256,
        TLS_RSA_WITH_RC4_128_SHA.\n2026-12-25T15:19:57.818254510Z       --tls-min-version
        string                 Minimum TLS version supported. Possible values: VersionTLS10,
        VersionTLS11, VersionTLS12, VersionTLS13\n2026-12-25T15:19:57.818257295Z       --tls-private-key-file
        string            File containing the default x509 private key matching --tls-cert-file.\n2026-12-25T15:19:57.818299067Z
        \      --tls-sni-cert-key namedCertKey          A pair of x509 certificate
        and private key file paths, optionally suffixed with a list of domain patterns
        which are fully qualified domain names, possibly with prefixed wildcard segments.
        The domain patterns also allow IP addresses, but IPs should only be used if
        the apiserver has visibility to the IP address requested by a client. If no
        domain patterns are provided, the names of the certificate are extracted.
        Non-wildcard matches trump over wildcard matches, explicit domain patterns
        trump over extracted names. For multiple key/certificate pairs, use the --tls-sni-cert-key
        multiple times. Examples: \"example.crt,example.key\" or \"foo.crt,foo.key:*.foo.com,foo.com\".
        (default [])\n2026-12-25T15:19:57.818302021Z \n2026-12-25T15:19:57.818305096Z
        Authentication flags:\n2026-12-25T15:19:57.818307309Z \n2026-12-25T15:19:57.818310454Z
        \      --authentication-kubeconfig string                  kubeconfig file
        pointing at the 'core' kubernetes server with enough rights to create tokenreviews.authentication.k8s.io.
        This is optional. If empty, all token requests are considered to be anonymous
        and no client CA is looked up in the cluster.\n2026-12-25T15:19:57.818313548Z
        \      --authentication-skip-lookup                        If false, the authentication-kubeconfig
        will be used to lookup missing authentication configuration from the cluster.\n2026-12-25T15:19:57.818316493Z
        \      --authentication-token-webhook-cache-ttl duration   The duration to
        cache responses from the webhook token authenticator. (default 10s)\n2026-12-25T15:19:57.818319697Z
        \      --authentication-tolerate-lookup-failure            If true, failures
        to look up missing authentication configuration from the cluster are not considered
        fatal. Note that this can result in authentication that treats all requests
        as anonymous. (default true)\n2026-12-25T15:19:57.818337484Z       --client-ca-file
        string                             If set, any request presenting a client
        certificate signed by one of the authorities in the client-ca-file is authenticated
        with an identity corresponding to the CommonName of the client certificate.\n2026-12-25T15:19:57.818341570Z
        \      --requestheader-allowed-names strings               List of client
        certificate common names to allow to provide usernames in headers specified
        by --requestheader-username-headers. If empty, any client certificate validated
        by the authorities in --requestheader-client-ca-file is allowed.\n2026-12-25T15:19:57.818344154Z
        \      --requestheader-client-ca-file string               Root certificate
        bundle to use to verify client certificates on incoming requests before trusting
        usernames in headers specified by --requestheader-username-headers. WARNING:
        generally do not depend on authorization being already done for incoming requests.\n2026-12-25T15:19:57.818347348Z
        \      --requestheader-extra-headers-prefix strings        List of request
        header prefixes to inspect. X-Remote-Extra- is suggested. (default [x-remote-extra-])\n2026-12-25T15:19:57.818349812Z
        \      --requestheader-group-headers strings               List of request
        headers to inspect for groups. X-Remote-Group is suggested. (default [x-remote-group])\n2026-12-25T15:19:57.818352196Z
        \      --requestheader-username-headers strings            List of request
        headers to inspect for usernames. X-Remote-User is common. (default [x-remote-user])\n2026-12-25T15:19:57.818354399Z
        \n2026-12-25T15:19:57.818357193Z Authorization flags:\n2026-12-25T15:19:57.818359507Z
        \n2026-12-25T15:19:57.818362681Z       --authorization-always-allow-paths
        strings                A list of HTTP paths to skip during authorization,
        i.e. these are authorized without contacting the 'core' kubernetes server.
        (default [/healthz,/readyz,/livez])\n2026-12-25T15:19:57.818369852Z       --authorization-kubeconfig
        string                         kubeconfig file pointing at the 'core' kubernetes
        server with enough rights to create subjectaccessreviews.authorization.k8s.io.
        This is optional. If empty, all requests not skipped by authorization are
        forbidden.\n2026-12-25T15:19:57.818372576Z       --authorization-webhook-cache-authorized-ttl
        duration     The duration to cache 'authorized' responses from the webhook
        authorizer. (default 10s)\n2026-12-25T15:19:57.818374949Z       --authorization-webhook-cache-unauthorized-ttl
        duration   The duration to cache 'unauthorized' responses from the webhook
        authorizer. (default 10s)\n2026-12-25T15:19:57.818377243Z \n2026-12-25T15:19:57.818379546Z
        Deprecated flags:\n2026-12-25T15:19:57.818381800Z \n2026-12-25T15:19:57.818384844Z
        \      --contention-profiling           DEPRECATED: enable lock contention
        profiling, if profiling is enabled. This parameter is ignored if a config
        file is specified in --config. (default true)\n2026-12-25T15:19:57.818389601Z
        \      --kube-api-burst int32           DEPRECATED: burst to use while talking
        with kubernetes apiserver. This parameter is ignored if a config file is specified
        in --config. (default 100)\n2026-12-25T15:19:57.818392756Z       --kube-api-content-type
        string   DEPRECATED: content type of requests sent to apiserver. This parameter
        is ignored if a config file is specified in --config. (default \"application/vnd.kubernetes.protobuf\")\n2026-12-25T15:19:57.818395180Z
        \      --kube-api-qps float32           DEPRECATED: QPS to use while talking
        with kubernetes apiserver. This parameter is ignored if a config file is specified
        in --config. (default 50)\n2026-12-25T15:19:57.818436561Z       --kubeconfig
        string              DEPRECATED: path to kubeconfig file with authorization
        and master location information. This parameter is ignored if a config file
        is specified in --config.\n2026-12-25T15:19:57.818441528Z       --lock-object-name
        string        DEPRECATED: define the name of the lock object. Will be removed
        in favor of leader-elect-resource-name. This parameter is ignored if a config
        file is specified in --config. (default \"kube-scheduler\")\n2026-12-25T15:19:57.818444202Z
        \      --lock-object-namespace string   DEPRECATED: define the namespace of
        the lock object. Will be removed in favor of leader-elect-resource-namespace.
        This parameter is ignored if a config file is specified in --config. (default
        \"kube-system\")\n2026-12-25T15:19:57.818446606Z       --profiling                      DEPRECATED:
        enable profiling via web interface host:port/debug/pprof/. This parameter
        is ignored if a config file is specified in --config. (default true)\n2026-12-25T15:19:57.818448819Z
        \n2026-12-25T15:19:57.818451123Z Leader election flags:\n2026-12-25T15:19:57.818453406Z
        \n2026-12-25T15:19:57.818456110Z       --leader-elect                             Start
        a leader election client and gain leadership before executing the main loop.
        Enable this when running replicated components for high availability. (default
        true)\n2026-12-25T15:19:57.818459045Z       --leader-elect-lease-duration
        duration     The duration that non-leader candidates will wait after observing
        a leadership renewal until attempting to acquire leadership of a led but unrenewed
        leader slot. This is effectively the maximum duration that a leader can be
        stopped before it is replaced by another candidate. This is only applicable
        if leader election is enabled. (default 15s)\n2026-12-25T15:19:57.818461468Z
        \      --leader-elect-renew-deadline duration     The interval between attempts
        by the acting master to renew a leadership slot before it stops leading. This
        must be less than or equal to the lease duration. This is only applicable
        if leader election is enabled. (default 10s)\n2026-12-25T15:19:57.818478123Z
        \      --leader-elect-resource-lock string        The type of resource object
        that is used for locking during leader election. Supported options are 'endpoints',
        'configmaps', 'leases', 'endpointsleases' and 'configmapsleases'. (default
        \"leases\")\n2026-12-25T15:19:57.818480897Z       --leader-elect-resource-name
        string        The name of resource object that is used for locking during
        leader election. (default \"kube-scheduler\")\n2026-12-25T15:19:57.818483371Z
        \      --leader-elect-resource-namespace string   The namespace of resource
        object that is used for locking during leader election. (default \"kube-system\")\n2026-12-25T15:19:57.818485734Z
        \      --leader-elect-retry-period duration       The duration the clients
        should wait between attempting acquisition and renewal of a leadership. This
        is only applicable if leader election is enabled. (default 2s)\n2026-12-25T15:19:57.818487937Z
        \n2026-12-25T15:19:57.818490241Z Feature gate flags:\n2026-12-25T15:19:57.818492464Z
        \n2026-12-25T15:19:57.818495419Z       --feature-gates mapStringBool   A set
        of key=value pairs that describe feature gates for alpha/experimental features.
        Options are:\n2026-12-25T15:19:57.818498002Z                                       APIListChunking=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818500446Z                                       APIPriorityAndFairness=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818502749Z                                       APIResponseCompression=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818505113Z                                       APIServerIdentity=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818507436Z                                       APIServerTracing=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818509760Z                                       AllAlpha=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818512254Z                                       AllBeta=true|false
        (BETA - default=false)\n2026-12-25T15:19:57.818514607Z                                       AnyVolumeDataSource=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818517071Z                                       AppArmor=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818519394Z                                       CPUManager=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818521748Z                                       CPUManagerPolicyAlphaOptions=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818524091Z                                       CPUManagerPolicyBetaOptions=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818526435Z                                       CPUManagerPolicyOptions=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818529189Z                                       CSIInlineVolume=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818531502Z                                       CSIMigration=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818609548Z                                       CSIMigrationAWS=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818612893Z                                       CSIMigrationAzureDisk=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818615247Z                                       CSIMigrationAzureFile=true|false
        (BETA - default=false)\n2026-12-25T15:19:57.818617540Z                                       CSIMigrationGCE=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818619894Z                                       CSIMigrationOpenStack=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818622197Z                                       CSIMigrationPortworx=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818624581Z                                       CSIMigrationvSphere=true|false
        (BETA - default=false)\n2026-12-25T15:19:57.818631571Z                                       CSIStorageCapacity=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818634085Z                                       CSIVolumeHealth=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818636448Z                                       CSRDuration=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818639343Z                                       ControllerManagerLeaderMigration=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818675947Z                                       CustomCPUCFSQuotaPeriod=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818678701Z                                       CustomResourceValidationExpressions=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818681005Z                                       DaemonSetUpdateSurge=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818683348Z                                       DefaultPodTopologySpread=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818685651Z                                       DelegateFSGroupToCSIDriver=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818688015Z                                       DevicePlugins=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818690298Z                                       DisableAcceleratorUsageMetrics=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818692562Z                                       DisableCloudProviders=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818694885Z                                       DisableKubeletCloudCredentialProviders=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818697259Z                                       DownwardAPIHugePages=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818699572Z                                       EfficientWatchResumption=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818702096Z                                       EndpointSliceTerminatingCondition=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818704419Z                                       EphemeralContainers=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818706743Z                                       ExpandCSIVolumes=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818709066Z                                       ExpandInUsePersistentVolumes=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818711360Z                                       ExpandPersistentVolumes=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818713863Z                                       ExpandedDNSConfig=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818716237Z                                       ExperimentalHostUserNamespaceDefaulting=true|false
        (BETA - default=false)\n2026-12-25T15:19:57.818718500Z                                       GRPCContainerProbe=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818720894Z                                       GracefulNodeShutdown=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818723197Z                                       GracefulNodeShutdownBasedOnPodPriority=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818725471Z                                       HPAContainerMetrics=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818727754Z                                       HPAScaleToZero=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818730007Z                                       HonorPVReclaimPolicy=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818732311Z                                       IdentifyPodOS=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818734594Z                                       InTreePluginAWSUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818741705Z                                       InTreePluginAzureDiskUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818744219Z                                       InTreePluginAzureFileUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818746542Z                                       InTreePluginGCEUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818748845Z                                       InTreePluginOpenStackUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818751149Z                                       InTreePluginPortworxUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818776707Z                                       InTreePluginRBDUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818779611Z                                       InTreePluginvSphereUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818781995Z                                       IndexedJob=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818784338Z                                       JobMutableNodeSchedulingDirectives=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818786662Z                                       JobReadyPods=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818788945Z                                       JobTrackingWithFinalizers=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818791248Z                                       KubeletCredentialProviders=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818793552Z                                       KubeletInUserNamespace=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818795825Z                                       KubeletPodResources=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818798209Z                                       KubeletPodResourcesGetAllocatable=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818800582Z                                       LocalStorageCapacityIsolation=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818803547Z                                       LocalStorageCapacityIsolationFSQuotaMonitoring=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818805840Z                                       LogarithmicScaleDown=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818808154Z                                       MemoryManager=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818810417Z                                       MemoryQoS=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818813201Z                                       MixedProtocolLBService=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818815505Z                                       NetworkPolicyEndPort=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818844478Z                                       NodeSwap=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818846861Z                                       NonPreemptingPriority=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818849215Z                                       OpenAPIEnums=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818851508Z                                       OpenAPIV3=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818853831Z                                       PodAffinityNamespaceSelector=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818856135Z                                       PodAndContainerStatsFromCRI=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818858468Z                                       PodDeletionCost=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818860782Z                                       PodOverhead=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818867752Z                                       PodSecurity=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818870206Z                                       PreferNominatedNode=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818872589Z                                       ProbeTerminationGracePeriod=true|false
        (BETA - default=false)\n2026-12-25T15:19:57.818874903Z                                       ProcMountType=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818877266Z                                       ProxyTerminatingEndpoints=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818879570Z                                       QOSReserved=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818881873Z                                       ReadWriteOncePod=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818884167Z                                       RecoverVolumeExpansionFailure=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818886550Z                                       RemainingItemCount=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818888934Z                                       RemoveSelfLink=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818891307Z                                       RotateKubeletServerCertificate=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818893601Z                                       SeccompDefault=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818895904Z                                       ServerSideFieldValidation=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818898187Z                                       ServiceInternalTrafficPolicy=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818900621Z                                       ServiceLBNodePortControl=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818902935Z                                       ServiceLoadBalancerClass=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818905268Z                                       SizeMemoryBackedVolumes=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818907591Z                                       StatefulSetAutoDeletePVC=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818927221Z                                       StatefulSetMinReadySeconds=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818930115Z                                       StorageVersionAPI=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818932468Z                                       StorageVersionHash=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818935092Z                                       SuspendJob=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818937406Z                                       TopologyAwareHints=true|false
        (BETA - default=false)\n2026-12-25T15:19:57.818939729Z                                       TopologyManager=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818942113Z                                       VolumeCapacityPriority=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818944977Z                                       WinDSR=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818947491Z                                       WinOverlay=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818949814Z                                       WindowsHostProcessContainers=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818952148Z                                       csiMigrationRBD=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818954321Z \n2026-12-25T15:19:57.818956644Z
        Metrics flags:\n2026-12-25T15:19:57.818958778Z \n2026-12-25T15:19:57.818961141Z
        \      --allow-metric-labels stringToString       The map from metric-label
        to value allow-list of this label. The key's format is <MetricName>,<LabelName>.
        The value's format is <allowed_value>,<allowed_value>...e.g. metric1,label1='v1,v2,v3',
        metric1,label2='v1,v2,v3' metric2,label1='v1,v2,v3'. (default [])\n2026-12-25T15:19:57.818991416Z
        \      --disabled-metrics strings                 This flag provides an escape
        hatch for misbehaving metrics. You must provide the fully qualified metric
        name in order to disable it. Disclaimer: disabling metrics is higher in precedence
        than showing hidden metrics.\n2026-12-25T15:19:57.818994671Z       --show-hidden-metrics-for-version
        string   The previous version for which you want to show hidden metrics. Only
        the previous minor version is meaningful, other values will not be allowed.
        The format is <major>.<minor>, e.g.: '1.16'. The purpose of this format is
        make sure you have the opportunity to notice if the next release hides additional
        metrics, rather than being surprised when they are permanently removed in
        the release after that.\n2026-12-25T15:19:57.818996934Z \n2026-12-25T15:19:57.818999218Z
        Logs flags:\n2026-12-25T15:19:57.819001351Z \n2026-12-25T15:19:57.819003754Z
        \      --experimental-logging-sanitization    [Experimental] When enabled
        prevents logging of fields tagged as sensitive (passwords, keys, tokens).\n2026-12-25T15:19:57.819006288Z
        \                                             Runtime log sanitization may
        introduce significant computation overhead and therefore should not be enabled
        in production.\n2026-12-25T15:19:57.819008602Z       --log-flush-frequency
        duration         Maximum number of seconds between log flushes (default 5s)\n2026-12-25T15:19:57.819011656Z
        \      --log-json-info-buffer-size quantity   [Experimental] In JSON format
        with split output streams, the info messages can be buffered for a while to
        increase performance. The default value of zero bytes disables buffering.
        The size can be specified as number of bytes (512), multiples of 1000 (1K),
        multiples of 1024 (2Ki), or powers of those (3M, 4G, 5Mi, 6Gi).\n2026-12-25T15:19:57.819013960Z
        \      --log-json-split-stream                [Experimental] In JSON format,
        write error messages to stderr and info messages to stdout. The default is
        to write a single stream to stdout.\n2026-12-25T15:19:57.819016263Z       --logging-format
        string                Sets the log format. Permitted formats: \"json\", \"text\".\n2026-12-25T15:19:57.819018576Z
        \                                             Non-default formats don't honor
        these flags: --add-dir-header, --alsologtostderr, --log-backtrace-at, --log-dir,
        --log-file, --log-file-max-size, --logtostderr, --one-output, --skip-headers,
        --skip-log-headers, --stderrthreshold, --vmodule.\n2026-12-25T15:19:57.819022813Z
        \                                             Non-default choices are currently
        alpha and subject to change without warning. (default \"text\")\n2026-12-25T15:19:57.819025357Z
        \  -v, --v Level                              number for the log level verbosity\n2026-12-25T15:19:57.819027780Z
        \      --vmodule pattern=N,...                comma-separated list of pattern=N
        settings for file-filtered logging (only works for text log format)\n2026-12-25T15:19:57.819030013Z
        \n2026-12-25T15:19:57.819033879Z Global flags:\n2026-12-25T15:19:57.819036193Z
        \n2026-12-25T15:19:57.819038586Z       --add-dir-header                   If
        true, adds the file directory to the header of the log messages (DEPRECATED:
        will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819059237Z
        \      --alsologtostderr                  log to standard error as well as
        files (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819066508Z
        \  -h, --help                             help for kube-scheduler\n2026-12-25T15:19:57.819069202Z
        \      --log-backtrace-at traceLocation   when logging hits line file:N, emit
        a stack trace (default :0) (DEPRECATED: will be removed in a future release,
        see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819071645Z
        \      --log-dir string                   If non-empty, write log files in
        this directory (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819074129Z
        \      --log-file string                  If non-empty, use this log file
        (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819076553Z
        \      --log-file-max-size uint           Defines the maximum size a log file
        can grow to. Unit is megabytes. If the value is 0, the maximum file size is
        unlimited. (default 1800) (DEPRECATED: will be removed in a future release,
        see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819078976Z
        \      --logtostderr                      log to standard error instead of
        files (default true) (DEPRECATED: will be removed in a future release, see
        https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819081901Z
        \      --one-output                       If true, only write logs to their
        native severity level (vs also writing to each lower severity level) (DEPRECATED:
        will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819084384Z
        \      --skip-headers                     If true, avoid header prefixes in
        the log messages (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819086798Z
        \      --skip-log-headers                 If true, avoid headers when opening
        log files (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819089111Z
        \      --stderrthreshold severity         logs at or above this threshold
        go to stderr (default 2) (DEPRECATED: will be removed in a future release,
        see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819091585Z
        \      --version version[=true]           Print version information and quit\n2026-12-25T15:19:57.819093808Z
        \n2026-12-25T15:19:57.819096723Z Error: unknown flag: --policy-config-file\n"
    headers:
      Audit-Id:
      - 97680775-7b49-4a2f-8e1b-0edd89038890
      Cache-Control:
      - no-cache, private
      Content-Type:
      - text/plain
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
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
    uri: https://127.0.0.1:39811/api/v1/namespaces/kube-system/pods/kube-scheduler-node1/log?container=kube-scheduler&timestamps=true&previous=true&limitBytes=1048576&tailLines=500
  response:
    body:
      string: "2026-12-25T15:19:57.818118718Z Usage:\n2026-12-25T15:19:57.818176204Z
        \  kube-scheduler [flags]\n2026-12-25T15:19:57.818181021Z \n2026-12-25T15:19:57.818184226Z
        Misc flags:\n2026-12-25T15:19:57.818186549Z \n2026-12-25T15:19:57.818189734Z
        \      --config string            The path to the configuration file.\n2026-12-25T15:19:57.818193089Z
        \      --master string            The address of the Kubernetes API server
        (overrides any value in kubeconfig)\n2026-12-25T15:19:57.818197235Z       --write-config-to
        string   If set, write the configuration values to this file and exit.\n2026-12-25T15:19:57.818199489Z
        \n2026-12-25T15:19:57.818201802Z Secure serving flags:\n2026-12-25T15:19:57.818204005Z
        \n2026-12-25T15:19:57.818207621Z       --bind-address ip                        The
        IP address on which to listen for the --secure-port port. The associated interface(s)
        must be reachable by the rest of the cluster, and by CLI/web clients. If blank
        or an unspecified address (0.0.0.0 or ::), all interfaces will be used. (default
        0.0.0.0)\n2026-12-25T15:19:57.818211707Z       --cert-dir string                        The
        directory where the TLS certs are located. If --tls-cert-file and --tls-private-key-file
        are provided, this flag will be ignored.\n2026-12-25T15:19:57.818214170Z       --http2-max-streams-per-connection
        int   The limit that the server gives to clients for the maximum number of
        streams in an HTTP/2 connection. Zero means to use golang's default.\n2026-12-25T15:19:57.818217365Z
        \      --permit-address-sharing                 If true, SO_REUSEADDR will
        be used when binding the port. This allows binding to wildcard IPs like 0.0.0.0
        and specific IPs in parallel, and it avoids waiting for the kernel to release
        sockets in TIME_WAIT state. [default=false]\n2026-12-25T15:19:57.818221021Z
        \      --permit-port-sharing                    If true, SO_REUSEPORT will
        be used when binding the port, which allows more than one instance to bind
        on the same address and port. [default=false]\n2026-12-25T15:19:57.818224115Z
        \      --secure-port int                        The port on which to serve
        HTTPS with authentication and authorization. If 0, don't serve HTTPS at all.
        (default 10259)\n2026-12-25T15:19:57.818232598Z       --tls-cert-file string
        \                  File containing the default x509 Certificate for HTTPS.
        (CA cert, if any, concatenated after server cert). If HTTPS serving is enabled,
        and --tls-cert-file and --tls-private-key-file are not provided, a self-signed
        certificate and key are generated for the public address and saved to the
        directory specified by --cert-dir.\n2026-12-25T15:19:57.818235803Z       --tls-cipher-suites
        strings              Comma-separated list of cipher suites for the server.
        If omitted, the default Go cipher suites will be used. \n2026-12-25T15:19:57.818239638Z
        \                                               Preferred values: TLS_AES_128_GCM_SHA256,
        TLS_AES_256_GCM_SHA384, TLS_CHACHA20_POLY1305_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA,
        TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA,
        TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305,
        TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA,
        TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA,
        TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305,
        TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256, TLS_RSA_WITH_AES_128_CBC_SHA,
        TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_GCM_SHA384.
        \n2026-12-25T15:19:57.818243564Z                                                Insecure
        values: TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_RC4_128_SHA,
        TLS_ECDHE_RSA_WITH_3DES_EDE_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256,
        TLS_ECDHE_RSA_WITH_RC4_128_SHA, TLS_RSA_WITH_3DES_EDE_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256,
        TLS_RSA_WITH_RC4_128_SHA.\n2026-12-25T15:19:57.818254510Z       --tls-min-version
        string                 Minimum TLS version supported. Possible values: VersionTLS10,
        VersionTLS11, VersionTLS12, VersionTLS13\n2026-12-25T15:19:57.818257295Z       --tls-private-key-file
        string            File containing the default x509 private key matching --tls-cert-file.\n2026-12-25T15:19:57.818299067Z
        \      --tls-sni-cert-key namedCertKey          A pair of x509 certificate
        and private key file paths, optionally suffixed with a list of domain patterns
        which are fully qualified domain names, possibly with prefixed wildcard segments.
        The domain patterns also allow IP addresses, but IPs should only be used if
        the apiserver has visibility to the IP address requested by a client. If no
        domain patterns are provided, the names of the certificate are extracted.
        Non-wildcard matches trump over wildcard matches, explicit domain patterns
        trump over extracted names. For multiple key/certificate pairs, use the --tls-sni-cert-key
        multiple times. Examples: \"example.crt,example.key\" or \"foo.crt,foo.key:*.foo.com,foo.com\".
        (default [])\n2026-12-25T15:19:57.818302021Z \n2026-12-25T15:19:57.818305096Z
        Authentication flags:\n2026-12-25T15:19:57.818307309Z \n2026-12-25T15:19:57.818310454Z
        \      --authentication-kubeconfig string                  kubeconfig file
        pointing at the 'core' kubernetes server with enough rights to create tokenreviews.authentication.k8s.io.
        This is optional. If empty, all token requests are considered to be anonymous
        and no client CA is looked up in the cluster.\n2026-12-25T15:19:57.818313548Z
        \      --authentication-skip-lookup                        If false, the authentication-kubeconfig
        will be used to lookup missing authentication configuration from the cluster.\n2026-12-25T15:19:57.818316493Z
        \      --authentication-token-webhook-cache-ttl duration   The duration to
        cache responses from the webhook token authenticator. (default 10s)\n2026-12-25T15:19:57.818319697Z
        \      --authentication-tolerate-lookup-failure            If true, failures
        to look up missing authentication configuration from the cluster are not considered
        fatal. Note that this can result in authentication that treats all requests
        as anonymous. (default true)\n2026-12-25T15:19:57.818337484Z       --client-ca-file
        string                             If set, any request presenting a client
        certificate signed by one of the authorities in the client-ca-file is authenticated
        with an identity corresponding to the CommonName of the client certificate.\n2026-12-25T15:19:57.818341570Z
        \      --requestheader-allowed-names strings               List of client
        certificate common names to allow to provide usernames in headers specified
        by --requestheader-username-headers. If empty, any client certificate validated
        by the authorities in --requestheader-client-ca-file is allowed.\n2026-12-25T15:19:57.818344154Z
        \      --requestheader-client-ca-file string               Root certificate
        bundle to use to verify client certificates on incoming requests before trusting
        usernames in headers specified by --requestheader-username-headers. WARNING:
        generally do not depend on authorization being already done for incoming requests.\n2026-12-25T15:19:57.818347348Z
        \      --requestheader-extra-headers-prefix strings        List of request
        header prefixes to inspect. X-Remote-Extra- is suggested. (default [x-remote-extra-])\n2026-12-25T15:19:57.818349812Z
        \      --requestheader-group-headers strings               List of request
        headers to inspect for groups. X-Remote-Group is suggested. (default [x-remote-group])\n2026-12-25T15:19:57.818352196Z
        \      --requestheader-username-headers strings            List of request
        headers to inspect for usernames. X-Remote-User is common. (default [x-remote-user])\n2026-12-25T15:19:57.818354399Z
        \n2026-12-25T15:19:57.818357193Z Authorization flags:\n2026-12-25T15:19:57.818359507Z
        \n2026-12-25T15:19:57.818362681Z       --authorization-always-allow-paths
        strings                A list of HTTP paths to skip during authorization,
        i.e. these are authorized without contacting the 'core' kubernetes server.
        (default [/healthz,/readyz,/livez])\n2026-12-25T15:19:57.818369852Z       --authorization-kubeconfig
        string                         kubeconfig file pointing at the 'core' kubernetes
        server with enough rights to create subjectaccessreviews.authorization.k8s.io.
        This is optional. If empty, all requests not skipped by authorization are
        forbidden.\n2026-12-25T15:19:57.818372576Z       --authorization-webhook-cache-authorized-ttl
        duration     The duration to cache 'authorized' responses from the webhook
        authorizer. (default 10s)\n2026-12-25T15:19:57.818374949Z       --authorization-webhook-cache-unauthorized-ttl
        duration   The duration to cache 'unauthorized' responses from the webhook
        authorizer. (default 10s)\n2026-12-25T15:19:57.818377243Z \n2026-12-25T15:19:57.818379546Z
        Deprecated flags:\n2026-12-25T15:19:57.818381800Z \n2026-12-25T15:19:57.818384844Z
        \      --contention-profiling           DEPRECATED: enable lock contention
        profiling, if profiling is enabled. This parameter is ignored if a config
        file is specified in --config. (default true)\n2026-12-25T15:19:57.818389601Z
        \      --kube-api-burst int32           DEPRECATED: burst to use while talking
        with kubernetes apiserver. This parameter is ignored if a config file is specified
        in --config. (default 100)\n2026-12-25T15:19:57.818392756Z       --kube-api-content-type
        string   DEPRECATED: content type of requests sent to apiserver. This parameter
        is ignored if a config file is specified in --config. (default \"application/vnd.kubernetes.protobuf\")\n2026-12-25T15:19:57.818395180Z
        \      --kube-api-qps float32           DEPRECATED: QPS to use while talking
        with kubernetes apiserver. This parameter is ignored if a config file is specified
        in --config. (default 50)\n2026-12-25T15:19:57.818436561Z       --kubeconfig
        string              DEPRECATED: path to kubeconfig file with authorization
        and master location information. This parameter is ignored if a config file
        is specified in --config.\n2026-12-25T15:19:57.818441528Z       --lock-object-name
        string        DEPRECATED: define the name of the lock object. Will be removed
        in favor of leader-elect-resource-name. This parameter is ignored if a config
        file is specified in --config. (default \"kube-scheduler\")\n2026-12-25T15:19:57.818444202Z
        \      --lock-object-namespace string   DEPRECATED: define the namespace of
        the lock object. Will be removed in favor of leader-elect-resource-namespace.
        This parameter is ignored if a config file is specified in --config. (default
        \"kube-system\")\n2026-12-25T15:19:57.818446606Z       --profiling                      DEPRECATED:
        enable profiling via web interface host:port/debug/pprof/. This parameter
        is ignored if a config file is specified in --config. (default true)\n2026-12-25T15:19:57.818448819Z
        \n2026-12-25T15:19:57.818451123Z Leader election flags:\n2026-12-25T15:19:57.818453406Z
        \n2026-12-25T15:19:57.818456110Z       --leader-elect                             Start
        a leader election client and gain leadership before executing the main loop.
        Enable this when running replicated components for high availability. (default
        true)\n2026-12-25T15:19:57.818459045Z       --leader-elect-lease-duration
        duration     The duration that non-leader candidates will wait after observing
        a leadership renewal until attempting to acquire leadership of a led but unrenewed
        leader slot. This is effectively the maximum duration that a leader can be
        stopped before it is replaced by another candidate. This is only applicable
        if leader election is enabled. (default 15s)\n2026-12-25T15:19:57.818461468Z
        \      --leader-elect-renew-deadline duration     The interval between attempts
        by the acting master to renew a leadership slot before it stops leading. This
        must be less than or equal to the lease duration. This is only applicable
        if leader election is enabled. (default 10s)\n2026-12-25T15:19:57.818478123Z
        \      --leader-elect-resource-lock string        The type of resource object
        that is used for locking during leader election. Supported options are 'endpoints',
        'configmaps', 'leases', 'endpointsleases' and 'configmapsleases'. (default
        \"leases\")\n2026-12-25T15:19:57.818480897Z       --leader-elect-resource-name
        string        The name of resource object that is used for locking during
        leader election. (default \"kube-scheduler\")\n2026-12-25T15:19:57.818483371Z
        \      --leader-elect-resource-namespace string   The namespace of resource
        object that is used for locking during leader election. (default \"kube-system\")\n2026-12-25T15:19:57.818485734Z
        \      --leader-elect-retry-period duration       The duration the clients
        should wait between attempting acquisition and renewal of a leadership. This
        is only applicable if leader election is enabled. (default 2s)\n2026-12-25T15:19:57.818487937Z
        \n2026-12-25T15:19:57.818490241Z Feature gate flags:\n2026-12-25T15:19:57.818492464Z
        \n2026-12-25T15:19:57.818495419Z       --feature-gates mapStringBool   A set
        of key=value pairs that describe feature gates for alpha/experimental features.
        Options are:\n2026-12-25T15:19:57.818498002Z                                       APIListChunking=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818500446Z                                       APIPriorityAndFairness=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818502749Z                                       APIResponseCompression=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818505113Z                                       APIServerIdentity=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818507436Z                                       APIServerTracing=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818509760Z                                       AllAlpha=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818512254Z                                       AllBeta=true|false
        (BETA - default=false)\n2026-12-25T15:19:57.818514607Z                                       AnyVolumeDataSource=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818517071Z                                       AppArmor=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818519394Z                                       CPUManager=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818521748Z                                       CPUManagerPolicyAlphaOptions=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818524091Z                                       CPUManagerPolicyBetaOptions=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818526435Z                                       CPUManagerPolicyOptions=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818529189Z                                       CSIInlineVolume=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818531502Z                                       CSIMigration=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818609548Z                                       CSIMigrationAWS=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818612893Z                                       CSIMigrationAzureDisk=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818615247Z                                       CSIMigrationAzureFile=true|false
        (BETA - default=false)\n2026-12-25T15:19:57.818617540Z                                       CSIMigrationGCE=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818619894Z                                       CSIMigrationOpenStack=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818622197Z                                       CSIMigrationPortworx=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818624581Z                                       CSIMigrationvSphere=true|false
        (BETA - default=false)\n2026-12-25T15:19:57.818631571Z                                       CSIStorageCapacity=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818634085Z                                       CSIVolumeHealth=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818636448Z                                       CSRDuration=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818639343Z                                       ControllerManagerLeaderMigration=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818675947Z                                       CustomCPUCFSQuotaPeriod=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818678701Z                                       CustomResourceValidationExpressions=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818681005Z                                       DaemonSetUpdateSurge=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818683348Z                                       DefaultPodTopologySpread=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818685651Z                                       DelegateFSGroupToCSIDriver=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818688015Z                                       DevicePlugins=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818690298Z                                       DisableAcceleratorUsageMetrics=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818692562Z                                       DisableCloudProviders=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818694885Z                                       DisableKubeletCloudCredentialProviders=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818697259Z                                       DownwardAPIHugePages=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818699572Z                                       EfficientWatchResumption=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818702096Z                                       EndpointSliceTerminatingCondition=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818704419Z                                       EphemeralContainers=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818706743Z                                       ExpandCSIVolumes=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818709066Z                                       ExpandInUsePersistentVolumes=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818711360Z                                       ExpandPersistentVolumes=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818713863Z                                       ExpandedDNSConfig=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818716237Z                                       ExperimentalHostUserNamespaceDefaulting=true|false
        (BETA - default=false)\n2026-12-25T15:19:57.818718500Z                                       GRPCContainerProbe=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818720894Z                                       GracefulNodeShutdown=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818723197Z                                       GracefulNodeShutdownBasedOnPodPriority=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818725471Z                                       HPAContainerMetrics=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818727754Z                                       HPAScaleToZero=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818730007Z                                       HonorPVReclaimPolicy=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818732311Z                                       IdentifyPodOS=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818734594Z                                       InTreePluginAWSUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818741705Z                                       InTreePluginAzureDiskUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818744219Z                                       InTreePluginAzureFileUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818746542Z                                       InTreePluginGCEUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818748845Z                                       InTreePluginOpenStackUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818751149Z                                       InTreePluginPortworxUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818776707Z                                       InTreePluginRBDUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818779611Z                                       InTreePluginvSphereUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818781995Z                                       IndexedJob=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818784338Z                                       JobMutableNodeSchedulingDirectives=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818786662Z                                       JobReadyPods=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818788945Z                                       JobTrackingWithFinalizers=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818791248Z                                       KubeletCredentialProviders=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818793552Z                                       KubeletInUserNamespace=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818795825Z                                       KubeletPodResources=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818798209Z                                       KubeletPodResourcesGetAllocatable=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818800582Z                                       LocalStorageCapacityIsolation=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818803547Z                                       LocalStorageCapacityIsolationFSQuotaMonitoring=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818805840Z                                       LogarithmicScaleDown=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818808154Z                                       MemoryManager=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818810417Z                                       MemoryQoS=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818813201Z                                       MixedProtocolLBService=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818815505Z                                       NetworkPolicyEndPort=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818844478Z                                       NodeSwap=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818846861Z                                       NonPreemptingPriority=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818849215Z                                       OpenAPIEnums=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818851508Z                                       OpenAPIV3=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818853831Z                                       PodAffinityNamespaceSelector=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818856135Z                                       PodAndContainerStatsFromCRI=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818858468Z                                       PodDeletionCost=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818860782Z                                       PodOverhead=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818867752Z                                       PodSecurity=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818870206Z                                       PreferNominatedNode=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818872589Z                                       ProbeTerminationGracePeriod=true|false
        (BETA - default=false)\n2026-12-25T15:19:57.818874903Z                                       ProcMountType=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818877266Z                                       ProxyTerminatingEndpoints=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818879570Z                                       QOSReserved=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818881873Z                                       ReadWriteOncePod=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818884167Z                                       RecoverVolumeExpansionFailure=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818886550Z                                       RemainingItemCount=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818888934Z                                       RemoveSelfLink=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818891307Z                                       RotateKubeletServerCertificate=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818893601Z                                       SeccompDefault=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818895904Z                                       ServerSideFieldValidation=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818898187Z                                       ServiceInternalTrafficPolicy=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818900621Z                                       ServiceLBNodePortControl=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818902935Z                                       ServiceLoadBalancerClass=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818905268Z                                       SizeMemoryBackedVolumes=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818907591Z                                       StatefulSetAutoDeletePVC=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818927221Z                                       StatefulSetMinReadySeconds=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818930115Z                                       StorageVersionAPI=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818932468Z                                       StorageVersionHash=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818935092Z                                       SuspendJob=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818937406Z                                       TopologyAwareHints=true|false
        (BETA - default=false)\n2026-12-25T15:19:57.818939729Z                                       TopologyManager=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818942113Z                                       VolumeCapacityPriority=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818944977Z                                       WinDSR=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818947491Z                                       WinOverlay=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818949814Z                                       WindowsHostProcessContainers=true|false
        (BETA - default=true)\n2026-12-25T15:19:57.818952148Z                                       csiMigrationRBD=true|false
        (ALPHA - default=false)\n2026-12-25T15:19:57.818954321Z \n2026-12-25T15:19:57.818956644Z
        Metrics flags:\n2026-12-25T15:19:57.818958778Z \n2026-12-25T15:19:57.818961141Z
        \      --allow-metric-labels stringToString       The map from metric-label
        to value allow-list of this label. The key's format is <MetricName>,<LabelName>.
        The value's format is <allowed_value>,<allowed_value>...e.g. metric1,label1='v1,v2,v3',
        metric1,label2='v1,v2,v3' metric2,label1='v1,v2,v3'. (default [])\n2026-12-25T15:19:57.818991416Z
        \      --disabled-metrics strings                 This flag provides an escape
        hatch for misbehaving metrics. You must provide the fully qualified metric
        name in order to disable it. Disclaimer: disabling metrics is higher in precedence
        than showing hidden metrics.\n2026-12-25T15:19:57.818994671Z       --show-hidden-metrics-for-version
        string   The previous version for which you want to show hidden metrics. Only
        the previous minor version is meaningful, other values will not be allowed.
        The format is <major>.<minor>, e.g.: '1.16'. The purpose of this format is
        make sure you have the opportunity to notice if the next release hides additional
        metrics, rather than being surprised when they are permanently removed in
        the release after that.\n2026-12-25T15:19:57.818996934Z \n2026-12-25T15:19:57.818999218Z
        Logs flags:\n2026-12-25T15:19:57.819001351Z \n2026-12-25T15:19:57.819003754Z
        \      --experimental-logging-sanitization    [Experimental] When enabled
        prevents logging of fields tagged as sensitive (passwords, keys, tokens).\n2026-12-25T15:19:57.819006288Z
        \                                             Runtime log sanitization may
        introduce significant computation overhead and therefore should not be enabled
        in production.\n2026-12-25T15:19:57.819008602Z       --log-flush-frequency
        duration         Maximum number of seconds between log flushes (default 5s)\n2026-12-25T15:19:57.819011656Z
        \      --log-json-info-buffer-size quantity   [Experimental] In JSON format
        with split output streams, the info messages can be buffered for a while to
        increase performance. The default value of zero bytes disables buffering.
        The size can be specified as number of bytes (512), multiples of 1000 (1K),
        multiples of 1024 (2Ki), or powers of those (3M, 4G, 5Mi, 6Gi).\n2026-12-25T15:19:57.819013960Z
        \      --log-json-split-stream                [Experimental] In JSON format,
        write error messages to stderr and info messages to stdout. The default is
        to write a single stream to stdout.\n2026-12-25T15:19:57.819016263Z       --logging-format
        string                Sets the log format. Permitted formats: \"json\", \"text\".\n2026-12-25T15:19:57.819018576Z
        \                                             Non-default formats don't honor
        these flags: --add-dir-header, --alsologtostderr, --log-backtrace-at, --log-dir,
        --log-file, --log-file-max-size, --logtostderr, --one-output, --skip-headers,
        --skip-log-headers, --stderrthreshold, --vmodule.\n2026-12-25T15:19:57.819022813Z
        \                                             Non-default choices are currently
        alpha and subject to change without warning. (default \"text\")\n2026-12-25T15:19:57.819025357Z
        \  -v, --v Level                              number for the log level verbosity\n2026-12-25T15:19:57.819027780Z
        \      --vmodule pattern=N,...                comma-separated list of pattern=N
        settings for file-filtered logging (only works for text log format)\n2026-12-25T15:19:57.819030013Z
        \n2026-12-25T15:19:57.819033879Z Global flags:\n2026-12-25T15:19:57.819036193Z
        \n2026-12-25T15:19:57.819038586Z       --add-dir-header                   If
        true, adds the file directory to the header of the log messages (DEPRECATED:
        will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819059237Z
        \      --alsologtostderr                  log to standard error as well as
        files (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819066508Z
        \  -h, --help                             help for kube-scheduler\n2026-12-25T15:19:57.819069202Z
        \      --log-backtrace-at traceLocation   when logging hits line file:N, emit
        a stack trace (default :0) (DEPRECATED: will be removed in a future release,
        see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819071645Z
        \      --log-dir string                   If non-empty, write log files in
        this directory (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819074129Z
        \      --log-file string                  If non-empty, use this log file
        (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819076553Z
        \      --log-file-max-size uint           Defines the maximum size a log file
        can grow to. Unit is megabytes. If the value is 0, the maximum file size is
        unlimited. (default 1800) (DEPRECATED: will be removed in a future release,
        see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819078976Z
        \      --logtostderr                      log to standard error instead of
        files (default true) (DEPRECATED: will be removed in a future release, see
        https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819081901Z
        \      --one-output                       If true, only write logs to their
        native severity level (vs also writing to each lower severity level) (DEPRECATED:
        will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819084384Z
        \      --skip-headers                     If true, avoid header prefixes in
        the log messages (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819086798Z
        \      --skip-log-headers                 If true, avoid headers when opening
        log files (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819089111Z
        \      --stderrthreshold severity         logs at or above this threshold
        go to stderr (default 2) (DEPRECATED: will be removed in a future release,
        see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:19:57.819091585Z
        \      --version version[=true]           Print version information and quit\n2026-12-25T15:19:57.819093808Z
        \n2026-12-25T15:19:57.819096723Z Error: unknown flag: --policy-config-file\n"
    headers:
      Audit-Id:
      - 9381af37-1d06-4154-a3ec-c0e76eb6eb7f
      Cache-Control:
      - no-cache, private
      Content-Type:
      - text/plain
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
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
    uri: https://127.0.0.1:39811/api/v1/namespaces/kube-system/events?limit=500&fieldSelector=involvedObject.kind%3DPod%2Ctype%3DWarning
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"399"},"items":[{"metadata":{"name":"kube-scheduler-node1.18f488490c5c41cd","namespace":"kube-system","uid":"321a9464-2c50-4a43-834d-6691f93f573a","resourceVersion":"395","creationTimestamp":"2026-12-25T15:19:58Z","managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:19:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:source":{"f:component":{},"f:host":{}},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"kube-system","name":"kube-scheduler-node1","uid":"79ac967dbb0ec8eff15d4cfd93dd9e7b","apiVersion":"v1","fieldPath":"spec.containers{kube-scheduler}"},"reason":"BackOff","message":"Back-off
        restarting failed container","source":{"component":"kubelet","host":"node1"},"firstTimestamp":"2026-12-25T15:19:58Z","lastTimestamp":"2026-12-25T15:20:02Z","count":4,"type":"Warning","eventTime":null,"reportingComponent":"","reportingInstance":""}]}

        '
    headers:
      Audit-Id:
      - 007b704f-3087-402d-8a43-d2667dd9f954
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '1072'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/kube-scheduler
  response:
    body:
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"kube-scheduler","namespace":"kube-system","uid":"f8631231-cf88-451e-b87a-d97a64c95c9f","resourceVersion":"363","creationTimestamp":"2026-12-25T15:19:30Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2026-12-25T15:19:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"","leaseDurationSeconds":1,"acquireTime":"2026-12-25T15:19:41.783116Z","renewTime":"2026-12-25T15:19:41.783116Z","leaseTransitions":0}}

        '
    headers:
      Audit-Id:
      - 9f9c9a66-8792-48cf-a02e-6b4e1448566d
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '685'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis
  response:
    body:
      string: '{"kind":"APIGroupList","apiVersion":"v1","groups":[{"name":"apiregistration.k8s.io","versions":[{"groupVersion":"apiregistration.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apiregistration.k8s.io/v1","version":"v1"}},{"name":"apps","versions":[{"groupVersion":"apps/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apps/v1","version":"v1"}},{"name":"events.k8s.io","versions":[{"groupVersion":"events.k8s.io/v1","version":"v1"},{"groupVersion":"events.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"events.k8s.io/v1","version":"v1"}},{"name":"authentication.k8s.io","versions":[{"groupVersion":"authentication.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"authentication.k8s.io/v1","version":"v1"}},{"name":"authorization.k8s.io","versions":[{"groupVersion":"authorization.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"authorization.k8s.io/v1","version":"v1"}},{"name":"autoscaling","versions":[{"groupVersion":"autoscaling/v2","version":"v2"},{"groupVersion":"autoscaling/v1","version":"v1"},{"groupVersion":"autoscaling/v2beta1","version":"v2beta1"},{"groupVersion":"autoscaling/v2beta2","version":"v2beta2"}],"preferredVersion":{"groupVersion":"autoscaling/v2","version":"v2"}},{"name":"batch","versions":[{"groupVersion":"batch/v1","version":"v1"},{"groupVersion":"batch/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"batch/v1","version":"v1"}},{"name":"certificates.k8s.io","versions":[{"groupVersion":"certificates.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"certificates.k8s.io/v1","version":"v1"}},{"name":"networking.k8s.io","versions":[{"groupVersion":"networking.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"networking.k8s.io/v1","version":"v1"}},{"name":"policy","versions":[{"groupVersion":"policy/v1","version":"v1"},{"groupVersion":"policy/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"policy/v1","version":"v1"}},{"name":"rbac.authorization.k8s.io","versions":[{"groupVersion":"rbac.authorization.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"rbac.authorization.k8s.io/v1","version":"v1"}},{"name":"storage.k8s.io","versions":[{"groupVersion":"storage.k8s.io/v1","version":"v1"},{"groupVersion":"storage.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"storage.k8s.io/v1","version":"v1"}},{"name":"admissionregistration.k8s.io","versions":[{"groupVersion":"admissionregistration.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"admissionregistration.k8s.io/v1","version":"v1"}},{"name":"apiextensions.k8s.io","versions":[{"groupVersion":"apiextensions.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apiextensions.k8s.io/v1","version":"v1"}},{"name":"scheduling.k8s.io","versions":[{"groupVersion":"scheduling.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"scheduling.k8s.io/v1","version":"v1"}},{"name":"coordination.k8s.io","versions":[{"groupVersion":"coordination.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"coordination.k8s.io/v1","version":"v1"}},{"name":"node.k8s.io","versions":[{"groupVersion":"node.k8s.io/v1","version":"v1"},{"groupVersion":"node.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"node.k8s.io/v1","version":"v1"}},{"name":"discovery.k8s.io","versions":[{"groupVersion":"discovery.k8s.io/v1","version":"v1"},{"groupVersion":"discovery.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"discovery.k8s.io/v1","version":"v1"}},{"name":"flowcontrol.apiserver.k8s.io","versions":[{"groupVersion":"flowcontrol.apiserver.k8s.io/v1beta2","version":"v1beta2"},{"groupVersion":"flowcontrol.apiserver.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"flowcontrol.apiserver.k8s.io/v1beta2","version":"v1beta2"}}]}

        '
    headers:
      Audit-Id:
      - 91f6343e-4285-46df-8a1b-0d764793dde3
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/api/v1/pods?resourceVersion=0&fieldSelector=spec.nodeName%21%3D%2Cstatus.phase%21%3DRunning%2Cstatus.phase%21%3DSucceeded
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"392"},"items":[]}

        '
    headers:
      Audit-Id:
      - f1599a8f-a2e9-40ae-ba35-af47f7dcaa0a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '85'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/api/v1/events?limit=500&fieldSelector=reason%3DFailedCreate
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"400"},"items":[]}

        '
    headers:
      Audit-Id:
      - 8e418f42-dfa1-41b3-9007-6df1c8ebab38
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '87'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/api/v1/nodes?resourceVersion=0
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"347"},"items":[{"metadata":{"name":"node1","uid":"3b75cc7a-9e7a-4c22-9d3a-3a5a477a148e","resourceVersion":"347","creationTimestamp":"2026-12-25T15:19:27Z","labels":{"beta.kubernetes.io/arch":"amd64","beta.kubernetes.io/os":"linux","kubernetes.io/arch":"amd64","kubernetes.io/hostname":"node1","kubernetes.io/os":"linux"},"annotations":{"node.alpha.kubernetes.io/ttl":"0","volumes.kubernetes.io/controller-managed-attach-detach":"true"},"managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:19:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:volumes.kubernetes.io/controller-managed-attach-detach":{}},"f:labels":{".":{},"f:beta.kubernetes.io/arch":{},"f:beta.kubernetes.io/os":{},"f:kubernetes.io/arch":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:19:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:19:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:allocatable":{"f:ephemeral-storage":{}},"f:capacity":{"f:ephemeral-storage":{}},"f:conditions":{"k:{\"type\":\"DiskPressure\"}":{"f:lastHeartbeatTime":{}},"k:{\"type\":\"MemoryPressure\"}":{"f:lastHeartbeatTime":{}},"k:{\"type\":\"PIDPressure\"}":{"f:lastHeartbeatTime":{}},"k:{\"type\":\"Ready\"}":{"f:lastHeartbeatTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{}}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"cpu":"2","ephemeral-storage":"264212084Ki","hugepages-1Gi":"0","hugepages-2Mi":"0","memory":"24681188Ki","pods":"110"},"allocatable":{"cpu":"2","ephemeral-storage":"264212084Ki","hugepages-1Gi":"0","hugepages-2Mi":"0","memory":"24681188Ki","pods":"110"},"conditions":[{"type":"MemoryPressure","status":"False","lastHeartbeatTime":"2026-12-25T15:19:38Z","lastTransitionTime":"2026-12-25T15:19:27Z","reason":"KubeletHasSufficientMemory","message":"kubelet
        has sufficient memory available"},{"type":"DiskPressure","status":"False","lastHeartbeatTime":"2026-12-25T15:19:38Z","lastTransitionTime":"2026-12-25T15:19:27Z","reason":"KubeletHasNoDiskPressure","message":"kubelet
        has no disk pressure"},{"type":"PIDPressure","status":"False","lastHeartbeatTime":"2026-12-25T15:19:38Z","lastTransitionTime":"2026-12-25T15:19:27Z","reason":"KubeletHasSufficientPID","message":"kubelet
        has sufficient PID available"},{"type":"Ready","status":"True","lastHeartbeatTime":"2026-12-25T15:19:38Z","lastTransitionTime":"2026-12-25T15:19:38Z","reason":"KubeletReady","message":"kubelet
        is posting ready status"}],"addresses":[{"type":"InternalIP","address":"10.200.0.1"},{"type":"Hostname","address":"node1"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":10250}},"nodeInfo":{"machineID":"3d1219c7c4c5404aaa1f6d2a48adfda4","systemUUID":"3d1219c7c4c5404aaa1f6d2a48adfda4","bootID":"b3f890d3-9a74-45cc-91b3-7a3cbdce336d","kernelVersion":"7.3.0-fc-v793","osImage":"Debian
        GNU/Linux 12 (bookworm)","containerRuntimeVersion":"containerd://1.6.20","kubeletVersion":"v1.23.6","kubeProxyVersion":"v1.23.6","operatingSystem":"linux","architecture":"amd64"},"images":[{"names":["registry.k8s.io/kube-scheduler:v1.23.6"],"sizeBytes":52101800},{"names":["lab.test/busybox:1"],"sizeBytes":2130599}]}}]}

        '
    headers:
      Audit-Id:
      - 4ce67df6-d48d-4c87-a905-ae3f02b26234
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:17 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/api/v1/services?resourceVersion=0
  response:
    body:
      string: '{"kind":"ServiceList","apiVersion":"v1","metadata":{"resourceVersion":"204"},"items":[{"metadata":{"name":"kubernetes","namespace":"default","uid":"1e958cd7-f759-4106-a35c-0c05159fd593","resourceVersion":"204","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"component":"apiserver","provider":"kubernetes"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:component":{},"f:provider":{}}},"f:spec":{"f:clusterIP":{},"f:internalTrafficPolicy":{},"f:ipFamilyPolicy":{},"f:ports":{".":{},"k:{\"port\":443,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:sessionAffinity":{},"f:type":{}}}}]},"spec":{"ports":[{"name":"https","protocol":"TCP","port":443,"targetPort":6443}],"clusterIP":"10.96.0.1","clusterIPs":["10.96.0.1"],"type":"ClusterIP","sessionAffinity":"None","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","internalTrafficPolicy":"Cluster"},"status":{"loadBalancer":{}}}]}

        '
    headers:
      Audit-Id:
      - 5d8dbec9-df2e-4356-a024-a8145a5d8f6a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '1070'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/rbac.authorization.k8s.io/v1/clusterrolebindings?resourceVersion=0
  response:
    body:
      string: '{"kind":"ClusterRoleBindingList","apiVersion":"rbac.authorization.k8s.io/v1","metadata":{"resourceVersion":"208"},"items":[{"metadata":{"name":"system:kube-scheduler","uid":"71385bf6-34ec-4835-a17c-64b02f810b63","resourceVersion":"153","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-scheduler"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-scheduler"}},{"metadata":{"name":"system:volume-scheduler","uid":"0407dc76-8209-4c32-b34b-af078e738bb6","resourceVersion":"154","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-scheduler"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:volume-scheduler"}},{"metadata":{"name":"system:controller:replication-controller","uid":"3d157d5e-da22-4a6b-9b8b-edf95e8f2e83","resourceVersion":"176","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"replication-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:replication-controller"}},{"metadata":{"name":"apiserver-to-kubelet","uid":"e3713195-0dbb-48c8-9c94-b8278f634b67","resourceVersion":"208","creationTimestamp":"2026-12-25T15:19:20Z","managedFields":[{"manager":"kubectl-create","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"kube-apiserver-kubelet-client"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kubelet-api-admin"}},{"metadata":{"name":"system:public-info-viewer","uid":"28c03c0b-ac9c-4ec5-8d14-f08977700d33","resourceVersion":"149","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"},{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:unauthenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:public-info-viewer"}},{"metadata":{"name":"system:controller:cronjob-controller","uid":"f4b8cd68-f7c4-4dc9-8e95-9bcd8f0dc7ee","resourceVersion":"159","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"cronjob-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:cronjob-controller"}},{"metadata":{"name":"system:controller:deployment-controller","uid":"62770c9e-2765-49bd-9e66-2a25c253acb0","resourceVersion":"161","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"deployment-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:deployment-controller"}},{"metadata":{"name":"system:controller:horizontal-pod-autoscaler","uid":"c1418b5c-01e1-4b6b-b952-e21cf83c1bff","resourceVersion":"169","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"horizontal-pod-autoscaler","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:horizontal-pod-autoscaler"}},{"metadata":{"name":"system:controller:node-controller","uid":"1be2ddce-6cdd-40f3-b4f0-6e4a95400fc7","resourceVersion":"172","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"node-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:node-controller"}},{"metadata":{"name":"system:controller:clusterrole-aggregation-controller","uid":"52bf58d6-0907-41de-a6b9-e0f6694765b2","resourceVersion":"158","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"clusterrole-aggregation-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:clusterrole-aggregation-controller"}},{"metadata":{"name":"system:controller:disruption-controller","uid":"fa13aa81-9d83-4bc1-b29e-b2795574f67c","resourceVersion":"162","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"disruption-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:disruption-controller"}},{"metadata":{"name":"system:controller:ephemeral-volume-controller","uid":"b08e95fa-7bd3-447e-b00d-c3fbd2a377e1","resourceVersion":"167","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ephemeral-volume-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ephemeral-volume-controller"}},{"metadata":{"name":"system:controller:replicaset-controller","uid":"f408e560-dd5d-4ee0-a093-8f32e1b315cb","resourceVersion":"175","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"replicaset-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:replicaset-controller"}},{"metadata":{"name":"system:controller:certificate-controller","uid":"752746e4-8e52-48ab-8eae-9a04a6af4aae","resourceVersion":"183","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"certificate-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:certificate-controller"}},{"metadata":{"name":"system:controller:ttl-after-finished-controller","uid":"041cbbb2-9c71-426f-bba4-c078af259de2","resourceVersion":"186","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ttl-after-finished-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ttl-after-finished-controller"}},{"metadata":{"name":"system:controller:root-ca-cert-publisher","uid":"6e370b09-838c-40fd-aa48-6b3fbf119806","resourceVersion":"187","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"root-ca-cert-publisher","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:root-ca-cert-publisher"}},{"metadata":{"name":"system:controller:daemon-set-controller","uid":"b52fe4cf-fee7-40e2-8ddb-048484ba41ca","resourceVersion":"160","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"daemon-set-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:daemon-set-controller"}},{"metadata":{"name":"system:controller:endpointslice-controller","uid":"1216f49e-d65f-42a8-a9c4-80d344d91e13","resourceVersion":"164","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpointslice-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpointslice-controller"}},{"metadata":{"name":"system:controller:persistent-volume-binder","uid":"0a63adf4-4520-45a8-9f70-fc6c3fb6e2d7","resourceVersion":"173","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"persistent-volume-binder","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:persistent-volume-binder"}},{"metadata":{"name":"system:controller:ttl-controller","uid":"4ba227d1-22eb-4e24-8cf8-2fcd29ed8a16","resourceVersion":"182","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ttl-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ttl-controller"}},{"metadata":{"name":"system:controller:attachdetach-controller","uid":"94188a63-915b-4bdd-b16a-d97f32c63b31","resourceVersion":"157","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"attachdetach-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:attachdetach-controller"}},{"metadata":{"name":"system:controller:expand-controller","uid":"e13571f7-6485-4fa3-ad9f-27755ae35b6a","resourceVersion":"166","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"expand-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:expand-controller"}},{"metadata":{"name":"system:controller:route-controller","uid":"79c5d811-3e8b-4b08-a290-09bfa7745e6f","resourceVersion":"178","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"route-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:route-controller"}},{"metadata":{"name":"system:service-account-issuer-discovery","uid":"da66a4fd-8a22-49d2-a4df-54b8fb1d0b86","resourceVersion":"156","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:serviceaccounts"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:service-account-issuer-discovery"}},{"metadata":{"name":"system:controller:job-controller","uid":"d61170fd-5f38-423a-9e48-e629e3ac4b37","resourceVersion":"170","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"job-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:job-controller"}},{"metadata":{"name":"system:controller:pod-garbage-collector","uid":"4acef398-fb01-42b4-9279-949afc8707fa","resourceVersion":"174","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pod-garbage-collector","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pod-garbage-collector"}},{"metadata":{"name":"system:controller:resourcequota-controller","uid":"1706f8af-080a-4f58-81da-5429d792d0c1","resourceVersion":"177","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"resourcequota-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:resourcequota-controller"}},{"metadata":{"name":"system:controller:service-account-controller","uid":"c1423adf-24ef-4e62-bb8d-de252a8ab8cf","resourceVersion":"179","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"service-account-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:service-account-controller"}},{"metadata":{"name":"system:basic-user","uid":"f83b07df-ccb4-499b-a56d-1b95ed409a55","resourceVersion":"148","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:basic-user"}},{"metadata":{"name":"system:controller:endpointslicemirroring-controller","uid":"7cced086-03a1-4c39-b6fb-cd77182187a8","resourceVersion":"165","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpointslicemirroring-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpointslicemirroring-controller"}},{"metadata":{"name":"system:controller:generic-garbage-collector","uid":"1420cf80-5d43-419a-98a4-a5cd87141772","resourceVersion":"168","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"generic-garbage-collector","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:generic-garbage-collector"}},{"metadata":{"name":"system:controller:namespace-controller","uid":"f54ae693-ba56-47e5-aa20-4fda67dfeb45","resourceVersion":"171","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"namespace-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:namespace-controller"}},{"metadata":{"name":"system:controller:statefulset-controller","uid":"c1e66563-45e8-4eee-b255-dd9c9322cc23","resourceVersion":"181","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"statefulset-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:statefulset-controller"}},{"metadata":{"name":"system:controller:pvc-protection-controller","uid":"0cc835b5-6dc9-4bf4-8206-e9c58afe360b","resourceVersion":"184","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pvc-protection-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pvc-protection-controller"}},{"metadata":{"name":"system:controller:pv-protection-controller","uid":"f8cd38cf-474e-4674-93ed-a593d07ccd05","resourceVersion":"185","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pv-protection-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pv-protection-controller"}},{"metadata":{"name":"system:kube-controller-manager","uid":"05cc5d03-0624-4c54-8c9b-7dbb215fe0f2","resourceVersion":"151","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-controller-manager"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-controller-manager"}},{"metadata":{"name":"system:monitoring","uid":"fc256a3f-917f-439d-aa86-4c6a27202904","resourceVersion":"146","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:monitoring"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:monitoring"}},{"metadata":{"name":"system:discovery","uid":"88892b04-c73a-4f87-a06b-84cb3e123967","resourceVersion":"147","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:discovery"}},{"metadata":{"name":"system:node-proxier","uid":"2ef0180d-b9a4-4a58-a4fb-9551124ea097","resourceVersion":"150","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-proxy"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:node-proxier"}},{"metadata":{"name":"system:kube-dns","uid":"0e026d2a-93fb-4538-90e7-a853b94a06de","resourceVersion":"152","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"kube-dns","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-dns"}},{"metadata":{"name":"system:node","uid":"c517f17b-650c-4eb3-9d7f-f66dd4359be5","resourceVersion":"155","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{}}}]},"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:node"}},{"metadata":{"name":"system:controller:endpoint-controller","uid":"935bc75b-2977-4e5a-ad47-e422689f3521","resourceVersion":"163","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpoint-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpoint-controller"}},{"metadata":{"name":"system:controller:service-controller","uid":"99913d6a-cf33-4281-9769-36c21d7bdfdb","resourceVersion":"180","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"service-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:service-controller"}},{"metadata":{"name":"cluster-admin","uid":"0ae3e67c-879e-47f3-93b2-d2bbc6131421","resourceVersion":"145","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:masters"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"cluster-admin"}}]}

        '
    headers:
      Audit-Id:
      - 85b319e0-b514-485c-a84a-6b4944cf9443
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations?resourceVersion=0
  response:
    body:
      string: '{"kind":"MutatingWebhookConfigurationList","apiVersion":"admissionregistration.k8s.io/v1","metadata":{"resourceVersion":"1"},"items":[]}

        '
    headers:
      Audit-Id:
      - 2ee31470-7419-4512-ade7-a686f5bc6461
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '137'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/coordination.k8s.io/v1/namespaces/kube-system/leases?resourceVersion=0
  response:
    body:
      string: '{"kind":"LeaseList","apiVersion":"coordination.k8s.io/v1","metadata":{"resourceVersion":"396"},"items":[{"metadata":{"name":"kube-scheduler","namespace":"kube-system","uid":"f8631231-cf88-451e-b87a-d97a64c95c9f","resourceVersion":"363","creationTimestamp":"2026-12-25T15:19:30Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2026-12-25T15:19:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"","leaseDurationSeconds":1,"acquireTime":"2026-12-25T15:19:41.783116Z","renewTime":"2026-12-25T15:19:41.783116Z","leaseTransitions":0}}]}

        '
    headers:
      Audit-Id:
      - 52e260df-8efd-4f3c-876f-33a55dd231a3
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '738'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/api/v1/namespaces/kube-system/endpoints?resourceVersion=0
  response:
    body:
      string: '{"kind":"EndpointsList","apiVersion":"v1","metadata":{"resourceVersion":"206"},"items":[]}

        '
    headers:
      Audit-Id:
      - 2e3a00fa-62eb-46f4-805e-cfb585e550f3
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '91'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 03298cc2-6d25-4d93-ac58-7d61dfc56e33
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '679'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 2b8dc6e3-a5e7-47fb-86b5-6c6a21eb2ff5
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '680'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
    status:
      code: 201
      message: Created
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"nodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 5d05c73b-07d4-442d-8773-a87663c51007
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '680'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"nodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 70cc31a6-adcb-4436-922f-bd700e329ddb
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '681'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"namespaces"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 398cf69d-0803-49c2-95c7-ab7bc1b100f8
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '685'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"namespaces"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - b2512259-3ff7-48b4-879d-1db5e68c2e2b
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '686'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"services"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 84ab8113-71e3-4f76-a1c8-f59cfdca60b5
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '683'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"services"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 1925689a-1382-4bee-b592-b3a6482a0178
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '684'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"replicationcontrollers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 0ed67241-cddd-4984-9dbe-ef4d788c1b59
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"replicationcontrollers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 117d7fe2-bfef-401c-b352-97db8e9b42f4
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '698'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 3fcb40ef-5c9d-4b2b-9be5-7bf0ae9a0ca3
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '692'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - dcb0b513-8f4e-4548-848d-bc41a3447464
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - f7939b0d-3f93-4a24-86ec-c8fbe91b8a85
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - ca080a0a-40cf-4f66-bc00-8736af369206
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '698'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"apps","resource":"replicasets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - f65f6987-9cfd-44b1-a87b-6e2e76c3b6cf
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '714'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"apps","resource":"replicasets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 1239b361-774e-4c9c-b095-f8156477576c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '715'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"apps","resource":"statefulsets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - e77ab5d9-8fef-40b2-918b-cf31bce1b195
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '715'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"apps","resource":"statefulsets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 4d886f42-14d9-4e95-8563-b5fc32a38d41
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '716'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"policy","resource":"poddisruptionbudgets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 9287a216-b3ac-422a-b96a-a7ad7681487d
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '725'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"policy","resource":"poddisruptionbudgets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - ea46310c-5b2f-4028-b3be-393d9c12750d
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '726'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 3e75487a-e2eb-4355-8a86-a661b29150ec
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '731'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 27922231-9d95-49e5-9b53-5bb9305c5dcd
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '732'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csinodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 27f8798c-1c5e-4345-bc1a-a87a2589ff15
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '721'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csinodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - f08c095a-8075-4585-98b5-06c5ab3ccdf5
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '722'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csidrivers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 0d78ce2a-6dd0-46ea-934d-67dc2d201c4c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '723'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csidrivers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 5ed31d2c-8a60-4110-8e42-5c462fa2e7a0
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '724'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csistoragecapacities"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - ee55885e-a3f0-49a6-8a27-11ffa211639c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '733'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csistoragecapacities"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - dbc990c6-628b-4fec-b979-06830a00346f
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '734'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"volumeattachments"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 83280168-079e-469c-8050-012d675bfca5
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '583'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"volumeattachments"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 50372981-1cb0-4400-a9f3-8081ab5a48bb
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 5e2c0e25-92fd-4c0f-afd2-a56470504c3a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - de4f884a-3580-40f9-869a-9777a30f050e
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '582'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"resourceslices"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 5e5314c9-ff5b-46ef-8bf1-9339af57b1b9
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceslices"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 393e5fbd-679e-4f22-a4e7-77188a070782
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '582'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"deviceclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - de359c02-8c2a-4d69-b280-45543e20c89e
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '580'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"deviceclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - e58846ae-7949-4476-9ba1-e9959c6e2f7b
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"devicetaintrules"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 49efe935-af3c-403c-90e0-ab25cc66fd4a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '583'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:18 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"devicetaintrules"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - a6e3e3a8-572d-4762-b627-553fa2f3eedb
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.x-k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 96d4e31d-2cbf-4bc5-aadb-49ca85d8b23f
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '580'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.x-k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - b494963d-d0cd-4c4f-85f0-b5ecaf460bd4
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.sigs.k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - e81a84e5-41d5-4db8-b8a7-26209077bcf9
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '583'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.sigs.k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 25a82b4d-6315-43e2-99e1-cc9f5a083094
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.x-k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 849a1e95-e121-4093-b8fc-53d30cffb947
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.x-k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - ffadb2d3-e195-418f-b8b9-f710b7874ce1
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '585'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.sigs.k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 0f5dd650-f74c-47f6-893e-d20342cd4cf1
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '587'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.sigs.k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - f243af0f-0b2a-4c72-b31d-b52ac14caf95
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '588'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"delete","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 4ec2a44c-be42-4c3a-9a84-93b172a4ada0
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '681'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"pods","subresource":"binding"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 6f0d2c35-3d7f-4ca9-975e-61c3072e4b60
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '724'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"pods","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 9ee6339f-730e-457e-b439-fb3b5841daaa
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '722'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"pods","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 891ef56b-fe43-4a89-8005-d88a06be463f
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '723'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - d48e6c48-2aa4-49c2-8fa6-29a5565f49b3
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '683'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 5c1cd30e-6c55-484b-9d82-26974070eabe
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '682'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 93f4b315-28fd-47f5-9264-dd068eb06e61
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '683'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 6db483d7-f04c-43f0-aa48-908e6b7aa3e0
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '720'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - f6e44dec-2025-48b2-a54e-4d7439752edb
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '719'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - afdc0473-a4a0-4e7c-9ad5-cfa796989799
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '720'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 89dc83a8-23b1-4bb0-894d-071865bd225a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 6c82fe83-d026-44cc-a679-9604ede6c081
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '698'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 95000985-5584-4b51-9667-4b9a9c307cb1
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '702'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 51e860aa-0cc8-4e5f-8de1-1a242c3520c2
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '703'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","group":"resource.k8s.io","resource":"resourceclaims","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - d4c42d2f-025d-4b70-a23d-918efa73da67
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '624'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","group":"resource.k8s.io","resource":"resourceclaims","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 7b20cb66-2aa4-492f-ac3d-724b2ee1dd49
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '625'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"get","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 2c174816-3b83-4d41-b46f-ff47bd48f7f7
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '829'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:19 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"list","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 7f1ac15a-f384-421d-b8a4-67b4e868c8e6
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '830'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:20 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"watch","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::leader-locking-kube-scheduler/kube-system\"
        of Role \"system::leader-locking-kube-scheduler\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 022cb5c2-a560-4c2a-9e68-5132526ff886
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '815'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:20 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "get", "group": "coordination.k8s.io", "resource":
      "leases", "subresource": "", "namespace": "kube-system", "name": "kube-scheduler"}}}'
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"get","group":"coordination.k8s.io","resource":"leases","name":"kube-scheduler"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 1b88ad7a-827e-4530-b2ca-b1493410e13f
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '802'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:20 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
      "spec": {"user": "system:kube-scheduler", "groups": ["system:authenticated"],
      "resourceAttributes": {"verb": "update", "group": "coordination.k8s.io", "resource":
      "leases", "subresource": "", "namespace": "kube-system", "name": "kube-scheduler"}}}'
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"update","group":"coordination.k8s.io","resource":"leases","name":"kube-scheduler"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 16f4fa3a-aecb-48be-9c6c-2899886c1a6a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '805'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:20 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/authorization.k8s.io/v1/selfsubjectaccessreviews
  response:
    body:
      string: '{"kind":"SelfSubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:20:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"nodes"}},"status":{"allowed":true}}

        '
    headers:
      Audit-Id:
      - 40892bbb-1dfa-47d4-8661-e1d7e1aad373
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '446'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:20:20 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
    status:
      code: 201
      message: Created
version: 1
