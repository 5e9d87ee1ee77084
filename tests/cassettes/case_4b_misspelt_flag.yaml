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
      - fc3047f0-87d3-4241-bebb-50a9e7576535
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '265'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"DeploymentList","apiVersion":"apps/v1","metadata":{"resourceVersion":"545"},"items":[{"metadata":{"name":"web","namespace":"shop","uid":"b326de55-ebd0-48ef-b9d5-eaa656eb3f63","resourceVersion":"545","generation":1,"creationTimestamp":"2026-12-25T15:21:14Z","annotations":{"deployment.kubernetes.io/revision":"1","kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"shop\"},\"spec\":{\"replicas\":2,\"selector\":{\"matchLabels\":{\"app\":\"web\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\"lab.test/busybox:1\",\"name\":\"main\"}],\"schedulerName\":\"default-scheduler\",\"terminationGracePeriodSeconds\":1}}}}\n"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-25T15:21:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps/v1","time":"2026-12-25T15:21:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"web"}},"spec":{"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":2,"updatedReplicas":2,"unavailableReplicas":2,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2026-12-25T15:21:14Z","lastTransitionTime":"2026-12-25T15:21:14Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-25T15:21:14Z","lastTransitionTime":"2026-12-25T15:21:14Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"web-5fb98dc78\" is progressing."}]}}]}

        '
    headers:
      Audit-Id:
      - d1d6ac7d-753b-45f3-8030-d777a98a732f
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      - 25371779-27fd-410d-9780-c666965370f9
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '96'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      - 606652f7-2d8a-4ea2-84b5-cf1aedaf455a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '94'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"559"},"items":[{"metadata":{"name":"kube-scheduler-node1","namespace":"kube-system","uid":"a2a6b038-f948-4327-accd-2b25d6eb5037","resourceVersion":"559","creationTimestamp":"2026-12-25T15:21:11Z","labels":{"component":"kube-scheduler","tier":"control-plane"},"annotations":{"kubernetes.io/config.hash":"d32e68854feac6e476b8f32fe6c546de","kubernetes.io/config.mirror":"d32e68854feac6e476b8f32fe6c546de","kubernetes.io/config.seen":"2026-12-25T15:20:58.228767111Z","kubernetes.io/config.source":"file","lab.test/written":"1798212058.1184187","seccomp.security.alpha.kubernetes.io/pod":"runtime/default"},"ownerReferences":[{"apiVersion":"v1","kind":"Node","name":"node1","uid":"3b75cc7a-9e7a-4c22-9d3a-3a5a477a148e","controller":true}],"managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:21:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/config.hash":{},"f:kubernetes.io/config.mirror":{},"f:kubernetes.io/config.seen":{},"f:kubernetes.io/config.source":{},"f:lab.test/written":{}},"f:labels":{".":{},"f:component":{},"f:tier":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"3b75cc7a-9e7a-4c22-9d3a-3a5a477a148e\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"kube-scheduler\"}":{".":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:livenessProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:startupProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{},"f:volumeMounts":{".":{},"k:{\"mountPath\":\"/etc/kubernetes/scheduler-config.yaml\"}":{".":{},"f:mountPath":{},"f:name":{}},"k:{\"mountPath\":\"/etc/kubernetes/scheduler.conf\"}":{".":{},"f:mountPath":{},"f:name":{},"f:readOnly":{}}}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:hostNetwork":{},"f:nodeName":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{".":{},"f:seccompProfile":{".":{},"f:type":{}}},"f:terminationGracePeriodSeconds":{},"f:tolerations":{},"f:volumes":{".":{},"k:{\"name\":\"file-1\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}},"k:{\"name\":\"kubeconfig\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}}}}}},{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:21:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:hostIP":{},"f:phase":{},"f:podIP":{},"f:podIPs":{".":{},"k:{\"ip\":\"10.200.0.1\"}":{".":{},"f:ip":{}}},"f:startTime":{}}},"subresource":"status"}]},"spec":{"volumes":[{"name":"kubeconfig","hostPath":{"path":"/etc/kubernetes/scheduler.conf","type":"FileOrCreate"}},{"name":"file-1","hostPath":{"path":"/etc/kubernetes/scheduler-config.yaml","type":"File"}}],"containers":[{"name":"kube-scheduler","image":"registry.k8s.io/kube-scheduler:v1.23.6","command":["kube-scheduler","--authentication-kubeconfig=/etc/kubernetes/scheduler.conf","--authorization-kubeconfig=/etc/kubernetes/scheduler.conf","--bind-address=127.0.0.1","--kubeconfig=/etc/kubernetes/scheduler.conf","--leader-elect=true","--config-file=/etc/kubernetes/scheduler-config.yaml"],"resources":{"requests":{"cpu":"100m"}},"volumeMounts":[{"name":"kubeconfig","readOnly":true,"mountPath":"/etc/kubernetes/scheduler.conf"},{"name":"file-1","mountPath":"/etc/kubernetes/scheduler-config.yaml"}],"livenessProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":8},"startupProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":24},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node1","hostNetwork":true,"securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"schedulerName":"default-scheduler","tolerations":[{"operator":"Exists","effect":"NoExecute"}],"priorityClassName":"system-node-critical","priority":2000001000,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z"},{"type":"Ready","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z","reason":"ContainersNotReady","message":"containers
        with unready status: [kube-scheduler]"},{"type":"ContainersReady","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z","reason":"ContainersNotReady","message":"containers
        with unready status: [kube-scheduler]"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z"}],"hostIP":"10.200.0.1","podIP":"10.200.0.1","podIPs":[{"ip":"10.200.0.1"}],"startTime":"2026-12-25T15:19:28Z","containerStatuses":[{"name":"kube-scheduler","state":{"terminated":{"exitCode":1,"reason":"Error","startedAt":"2026-12-25T15:21:31Z","finishedAt":"2026-12-25T15:21:31Z","containerID":"containerd://1404311ae2ab6e207b22750c1a1d8fc760e61bc05a9603308c8abfc57bb2320a"}},"lastState":{"terminated":{"exitCode":1,"reason":"Error","startedAt":"2026-12-25T15:21:13Z","finishedAt":"2026-12-25T15:21:13Z","containerID":"containerd://81a8949c779a9998b393482db085769e14cc27963c135bf212417da7600cce38"}},"ready":false,"restartCount":2,"image":"registry.k8s.io/kube-scheduler:v1.23.6","imageID":"sha256:997481776592464cca5f040f927f0ff571fa949c26463889e17352dc4b5e85c1","containerID":"containerd://1404311ae2ab6e207b22750c1a1d8fc760e61bc05a9603308c8abfc57bb2320a","started":false}],"qosClass":"Burstable"}}]}

        '
    headers:
      Audit-Id:
      - 39c69a11-d41a-481a-8eee-0f71517a3f35
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"559"},"items":[]}

        '
    headers:
      Audit-Id:
      - 1fb15a16-ac7a-4dec-ad79-61bab7bd1b52
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '85'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"559"},"items":[{"metadata":{"name":"kube-scheduler-node1","namespace":"kube-system","uid":"a2a6b038-f948-4327-accd-2b25d6eb5037","resourceVersion":"559","creationTimestamp":"2026-12-25T15:21:11Z","labels":{"component":"kube-scheduler","tier":"control-plane"},"annotations":{"kubernetes.io/config.hash":"d32e68854feac6e476b8f32fe6c546de","kubernetes.io/config.mirror":"d32e68854feac6e476b8f32fe6c546de","kubernetes.io/config.seen":"2026-12-25T15:20:58.228767111Z","kubernetes.io/config.source":"file","lab.test/written":"1798212058.1184187","seccomp.security.alpha.kubernetes.io/pod":"runtime/default"},"ownerReferences":[{"apiVersion":"v1","kind":"Node","name":"node1","uid":"3b75cc7a-9e7a-4c22-9d3a-3a5a477a148e","controller":true}],"managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:21:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/config.hash":{},"f:kubernetes.io/config.mirror":{},"f:kubernetes.io/config.seen":{},"f:kubernetes.io/config.source":{},"f:lab.test/written":{}},"f:labels":{".":{},"f:component":{},"f:tier":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"3b75cc7a-9e7a-4c22-9d3a-3a5a477a148e\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"kube-scheduler\"}":{".":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:livenessProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:startupProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{},"f:volumeMounts":{".":{},"k:{\"mountPath\":\"/etc/kubernetes/scheduler-config.yaml\"}":{".":{},"f:mountPath":{},"f:name":{}},"k:{\"mountPath\":\"/etc/kubernetes/scheduler.conf\"}":{".":{},"f:mountPath":{},"f:name":{},"f:readOnly":{}}}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:hostNetwork":{},"f:nodeName":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{".":{},"f:seccompProfile":{".":{},"f:type":{}}},"f:terminationGracePeriodSeconds":{},"f:tolerations":{},"f:volumes":{".":{},"k:{\"name\":\"file-1\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}},"k:{\"name\":\"kubeconfig\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}}}}}},{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:21:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:hostIP":{},"f:phase":{},"f:podIP":{},"f:podIPs":{".":{},"k:{\"ip\":\"10.200.0.1\"}":{".":{},"f:ip":{}}},"f:startTime":{}}},"subresource":"status"}]},"spec":{"volumes":[{"name":"kubeconfig","hostPath":{"path":"/etc/kubernetes/scheduler.conf","type":"FileOrCreate"}},{"name":"file-1","hostPath":{"path":"/etc/kubernetes/scheduler-config.yaml","type":"File"}}],"containers":[{"name":"kube-scheduler","image":"registry.k8s.io/kube-scheduler:v1.23.6","command":["kube-scheduler","--authentication-kubeconfig=/etc/kubernetes/scheduler.conf","--authorization-kubeconfig=/etc/kubernetes/scheduler.conf","--bind-address=127.0.0.1","--kubeconfig=/etc/kubernetes/scheduler.conf","--leader-elect=true","--config-file=/etc/kubernetes/scheduler-config.yaml"],"resources":{"requests":{"cpu":"100m"}},"volumeMounts":[{"name":"kubeconfig","readOnly":true,"mountPath":"/etc/kubernetes/scheduler.conf"},{"name":"file-1","mountPath":"/etc/kubernetes/scheduler-config.yaml"}],"livenessProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":8},"startupProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":24},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node1","hostNetwork":true,"securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"schedulerName":"default-scheduler","tolerations":[{"operator":"Exists","effect":"NoExecute"}],"priorityClassName":"system-node-critical","priority":2000001000,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z"},{"type":"Ready","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z","reason":"ContainersNotReady","message":"containers
        with unready status: [kube-scheduler]"},{"type":"ContainersReady","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z","reason":"ContainersNotReady","message":"containers
        with unready status: [kube-scheduler]"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z"}],"hostIP":"10.200.0.1","podIP":"10.200.0.1","podIPs":[{"ip":"10.200.0.1"}],"startTime":"2026-12-25T15:19:28Z","containerStatuses":[{"name":"kube-scheduler","state":{"terminated":{"exitCode":1,"reason":"Error","startedAt":"2026-12-25T15:21:31Z","finishedAt":"2026-12-25T15:21:31Z","containerID":"containerd://1404311ae2ab6e207b22750c1a1d8fc760e61bc05a9603308c8abfc57bb2320a"}},"lastState":{"terminated":{"exitCode":1,"reason":"Error","startedAt":"2026-12-25T15:21:13Z","finishedAt":"2026-12-25T15:21:13Z","containerID":"containerd://81a8949c779a9998b393482db085769e14cc27963c135bf212417da7600cce38"}},"ready":false,"restartCount":2,"image":"registry.k8s.io/kube-scheduler:v1.23.6","imageID":"sha256:997481776592464cca5f040f927f0ff571fa949c26463889e17352dc4b5e85c1","containerID":"containerd://1404311ae2ab6e207b22750c1a1d8fc760e61bc05a9603308c8abfc57bb2320a","started":false}],"qosClass":"Burstable"}}]}

        '
    headers:
      Audit-Id:
      - 73ccf426-05ab-4d2c-ada8-9b600685b949
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"559"},"items":[{"metadata":{"name":"web-5fb98dc78-hwlsc","generateName":"web-5fb98dc78-","namespace":"shop","uid":"49a9d868-9e74-439d-bc0b-64e1542ac0f2","resourceVersion":"538","creationTimestamp":"2026-12-25T15:21:14Z","labels":{"app":"web","pod-template-hash":"5fb98dc78"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"ReplicaSet","name":"web-5fb98dc78","uid":"e26deccd-b407-4cc5-af9a-3f7cd65b83dd","controller":true,"blockOwnerDeletion":true}],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:21:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:pod-template-hash":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"e26deccd-b407-4cc5-af9a-3f7cd65b83dd\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"volumes":[{"name":"kube-api-access-556sl","projected":{"sources":[{"serviceAccountToken":{"expirationSeconds":3607,"path":"token"}},{"configMap":{"name":"kube-root-ca.crt","items":[{"key":"ca.crt","path":"ca.crt"}]}},{"downwardAPI":{"items":[{"path":"namespace","fieldRef":{"apiVersion":"v1","fieldPath":"metadata.namespace"}}]}}],"defaultMode":420}}],"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"volumeMounts":[{"name":"kube-api-access-556sl","readOnly":true,"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","serviceAccountName":"default","serviceAccount":"default","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Pending","qosClass":"BestEffort"}},{"metadata":{"name":"web-5fb98dc78-qjz5h","generateName":"web-5fb98dc78-","namespace":"shop","uid":"860bb8d5-f4a2-4b4f-9b52-512f76338c75","resourceVersion":"540","creationTimestamp":"2026-12-25T15:21:14Z","labels":{"app":"web","pod-template-hash":"5fb98dc78"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"ReplicaSet","name":"web-5fb98dc78","uid":"e26deccd-b407-4cc5-af9a-3f7cd65b83dd","controller":true,"blockOwnerDeletion":true}],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:21:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:pod-template-hash":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"e26deccd-b407-4cc5-af9a-3f7cd65b83dd\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"volumes":[{"name":"kube-api-access-hw6vf","projected":{"sources":[{"serviceAccountToken":{"expirationSeconds":3607,"path":"token"}},{"configMap":{"name":"kube-root-ca.crt","items":[{"key":"ca.crt","path":"ca.crt"}]}},{"downwardAPI":{"items":[{"path":"namespace","fieldRef":{"apiVersion":"v1","fieldPath":"metadata.namespace"}}]}}],"defaultMode":420}}],"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"volumeMounts":[{"name":"kube-api-access-hw6vf","readOnly":true,"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","serviceAccountName":"default","serviceAccount":"default","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Pending","qosClass":"BestEffort"}}]}

        '
    headers:
      Audit-Id:
      - 67ad84b7-206a-46c5-b612-312b31d696a7
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: "2026-12-25T15:21:31.878363231Z Usage:\n2026-12-25T15:21:31.878417361Z
        \  kube-scheduler [flags]\n2026-12-25T15:21:31.878421718Z \n2026-12-25T15:21:31.878424151Z
        Misc flags:\n2026-12-25T15:21:31.878426184Z \n2026-12-25T15:21:31.878429219Z
        \      --config string            The path to the configuration file.\n2026-12-25T15:21:31.878432273Z
        \      --master string            The address of the Kubernetes API server
        (overrides any value in kubeconfig)\n2026-12-25T15:21:31.878436129Z       --write-config-to
        string   If set, write the configuration values to this file and exit.\n2026-12-25T15:21:31.878438152Z
        \n2026-12-25T15:21:31.878440315Z Secure serving flags:\n2026-12-25T15:21:31.878442278Z
        \n2026-12-25T15:21:31.878445203Z       --bind-address ip                        The
        IP address on which to listen for the --secure-port port. The associated interface(s)
        must be reachable by the rest of the cluster, and by CLI/web clients. If blank
        or an unspecified address (0.0.0.0 or ::), all interfaces will be used. (default
        0.0.0.0)\n2026-12-25T15:21:31.878455037Z       --cert-dir string                        The
        directory where the TLS certs are located. If --tls-cert-file and --tls-private-key-file
        are provided, this flag will be ignored.\n2026-12-25T15:21:31.878457421Z       --http2-max-streams-per-connection
        int   The limit that the server gives to clients for the maximum number of
        streams in an HTTP/2 connection. Zero means to use golang's default.\n2026-12-25T15:21:31.878460345Z
        \      --permit-address-sharing                 If true, SO_REUSEADDR will
        be used when binding the port. This allows binding to wildcard IPs like 0.0.0.0
        and specific IPs in parallel, and it avoids waiting for the kernel to release
        sockets in TIME_WAIT state. [default=false]\n2026-12-25T15:21:31.878463510Z
        \      --permit-port-sharing                    If true, SO_REUSEPORT will
        be used when binding the port, which allows more than one instance to bind
        on the same address and port. [default=false]\n2026-12-25T15:21:31.878466384Z
        \      --secure-port int                        The port on which to serve
        HTTPS with authentication and authorization. If 0, don't serve HTTPS at all.
        (default 10259)\n2026-12-25T15:21:31.878469158Z       --tls-cert-file string
        \                  File containing the default x509 Certificate for HTTPS.
        (CA cert, if any, concatenated after server cert). If HTTPS serving is enabled,
        and --tls-cert-file and --tls-private-key-file are not provided, a self-signed
        certificate and key are generated for the public address and saved to the
        directory specified by --cert-dir.\n2026-12-25T15:21:31.878471912Z       --tls-cipher-suites
        strings              Comma-separated list of cipher suites for the server.
        If omitted, the default Go cipher suites will be used. \n2026-12-25T15:21:31.878476549Z
        \                                               Preferred values: TLS_AES_128_GCM_SHA256,
        TLS_AES_256_GCM_SHA384, TLS_CHACHA20_POLY1305_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA,
        TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA,
        TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305,
        TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA,
        TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA,
        TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305,
        TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256, TLS_RSA_WITH_AES_128_CBC_SHA,
        TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_GCM_SHA384.
        \n2026-12-25T15:21:31.878483980Z                                                Insecure
        values: TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_RC4_128_SHA,
        TLS_ECDHE_RSA_WITH_3DES_EDE_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256,
        TLS_ECDHE_RSA_WITH_RC4_128_SHA, TLS_RSA_WITH_3DES_EDE_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256,
        TLS_RSA_WITH_RC4_128_SHA.\n2026-12-25T15:21:31.878494806Z       --tls-min-version
        string                 Minimum TLS version supported. Possible values: VersionTLS10,
        VersionTLS11, VersionTLS12, VersionTLS13\n2026-12-25T15:21:31.878497410Z       --tls-private-key-file
        string            File containing the default x509 private key matching --tls-cert-file.\n2026-12-25T15:21:31.878516438Z
        \      --tls-sni-cert-key namedCertKey          A pair of x509 certificate
        and private key file paths, optionally suffixed with a list of domain patterns
        which are fully qualified domain names, possibly with prefixed wildcard segments.
        The domain patterns also allow IP addresses, but IPs should only be used if
        the apiserver has visibility to the IP address requested by a client. If no
        domain patterns are provided, the names of the certificate are extracted.
        Non-wildcard matches trump over wildcard matches, explicit domain patterns
        trump over extracted names. For multiple key/certificate pairs, use the --tls-sni-cert-key
        multiple times. Examples: \"example.crt,example.key\" or \"foo.crt,foo.key:*.foo.com,foo.com\".
        (default [])\n2026-12-25T15:21:31.878518882Z \n2026-12-25T15:21:31.878521015Z
        Authentication flags:\n2026-12-25T15:21:31.878522988Z \n2026-12-25T15:21:31.878527725Z
        \      --authentication-kubeconfig string                  kubeconfig file
        pointing at the 'core' kubernetes server with enough rights to create tokenreviews.authentication.k8s.io.
        This is optional. If empty, all token requests are considered to be anonymous
        and no client CA is looked up in the cluster.\n2026-12-25T15:21:31.878530439Z
        \      --authentication-skip-lookup                        If false, the authentication-kubeconfig
        will be used to lookup missing authentication configuration from the cluster.\n2026-12-25T15:21:31.878533294Z
        \      --authentication-token-webhook-cache-ttl duration   The duration to
        cache responses from the webhook token authenticator. (default 10s)\n2026-12-25T15:21:31.878535537Z
        \      --authentication-tolerate-lookup-failure            If true, failures
        to look up missing authentication configuration from the cluster are not considered
        fatal. Note that this can result in authentication that treats all requests
        as anonymous. (default true)\n2026-12-25T15:21:31.878537750Z       --client-ca-file
        string                             If set, any request presenting a client
        certificate signed by one of the authorities in the client-ca-file is authenticated
        with an identity corresponding to the CommonName of the client certificate.\n2026-12-25T15:21:31.878540214Z
        \      --requestheader-allowed-names strings               List of client
        certificate common names to allow to provide usernames in headers specified
        by --requestheader-username-headers. If empty, any client certificate validated
        by the authorities in --requestheader-client-ca-file is allowed.\n2026-12-25T15:21:31.878542547Z
        \      --requestheader-client-ca-file string               Root certificate
        bundle to use to verify client certificates on incoming requests before trusting
        usernames in headers specified by --requestheader-username-headers. WARNING:
        generally do not depend on authorization being already done for incoming requests.\n2026-12-25T15:21:31.878544700Z
        \      --requestheader-extra-headers-prefix strings        List of request
        header prefixes to inspect. X-Remote-Extra- is suggested. (default [x-remote-extra-])\n2026-12-25T15:21:31.878546944Z
        \      --requestheader-group-headers strings               List of request
        headers to inspect for groups. X-Remote-Group is suggested. (default [x-remote-group])\n2026-12-25T15:21:31.878549127Z
        \      --requestheader-username-headers strings            List of request
        headers to inspect for usernames. X-Remote-User is common. (default [x-remote-user])\n2026-12-25T15:21:31.878551080Z
        \n2026-12-25T15:21:31.878553143Z Authorization flags:\n2026-12-25T15:21:31.878555086Z
        \n2026-12-25T15:21:31.878559322Z       --authorization-always-allow-paths
        strings                A list of HTTP paths to skip during authorization,
        i.e. these are authorized without contacting the 'core' kubernetes server.
        (default [/healthz,/readyz,/livez])\n2026-12-25T15:21:31.878566142Z       --authorization-kubeconfig
        string                         kubeconfig file pointing at the 'core' kubernetes
        server with enough rights to create subjectaccessreviews.authorization.k8s.io.
        This is optional. If empty, all requests not skipped by authorization are
        forbidden.\n2026-12-25T15:21:31.878568516Z       --authorization-webhook-cache-authorized-ttl
        duration     The duration to cache 'authorized' responses from the webhook
        authorizer. (default 10s)\n2026-12-25T15:21:31.878570669Z       --authorization-webhook-cache-unauthorized-ttl
        duration   The duration to cache 'unauthorized' responses from the webhook
        authorizer. (default 10s)\n2026-12-25T15:21:31.878572662Z \n2026-12-25T15:21:31.878574795Z
        Deprecated flags:\n2026-12-25T15:21:31.878576738Z \n2026-12-25T15:21:31.878578971Z
        \      --contention-profiling           DEPRECATED: enable lock contention
        profiling, if profiling is enabled. This parameter is ignored if a config
        file is specified in --config. (default true)\n2026-12-25T15:21:31.878588255Z
        \      --kube-api-burst int32           DEPRECATED: burst to use while talking
        with kubernetes apiserver. This parameter is ignored if a config file is specified
        in --config. (default 100)\n2026-12-25T15:21:31.878591079Z       --kube-api-content-type
        string   DEPRECATED: content type of requests sent to apiserver. This parameter
        is ignored if a config file is specified in --config. (default \"application/vnd.kubernetes.protobuf\")\n2026-12-25T15:21:31.878594024Z
        \      --kube-api-qps float32           DEPRECATED: QPS to use while talking
        with kubernetes apiserver. This parameter is ignored if a config file is specified
        in --config. (default 50)\n2026-12-25T15:21:31.878596117Z       --kubeconfig
        string              DEPRECATED: path to kubeconfig file with authorization
        and master location information. This parameter is ignored if a config file
        is specified in --config.\n2026-12-25T15:21:31.878598430Z       --lock-object-name
        string        DEPRECATED: define the name of the lock object. Will be removed
        in favor of leader-elect-resource-name. This parameter is ignored if a config
        file is specified in --config. (default \"kube-scheduler\")\n2026-12-25T15:21:31.878600644Z
        \      --lock-object-namespace string   DEPRECATED: define the namespace of
        the lock object. Will be removed in favor of leader-elect-resource-namespace.
        This parameter is ignored if a config file is specified in --config. (default
        \"kube-system\")\n2026-12-25T15:21:31.878602847Z       --profiling                      DEPRECATED:
        enable profiling via web interface host:port/debug/pprof/. This parameter
        is ignored if a config file is specified in --config. (default true)\n2026-12-25T15:21:31.878604780Z
        \n2026-12-25T15:21:31.878606983Z Leader election flags:\n2026-12-25T15:21:31.878608926Z
        \n2026-12-25T15:21:31.878611239Z       --leader-elect                             Start
        a leader election client and gain leadership before executing the main loop.
        Enable this when running replicated components for high availability. (default
        true)\n2026-12-25T15:21:31.878614905Z       --leader-elect-lease-duration
        duration     The duration that non-leader candidates will wait after observing
        a leadership renewal until attempting to acquire leadership of a led but unrenewed
        leader slot. This is effectively the maximum duration that a leader can be
        stopped before it is replaced by another candidate. This is only applicable
        if leader election is enabled. (default 15s)\n2026-12-25T15:21:31.878617409Z
        \      --leader-elect-renew-deadline duration     The interval between attempts
        by the acting master to renew a leadership slot before it stops leading. This
        must be less than or equal to the lease duration. This is only applicable
        if leader election is enabled. (default 10s)\n2026-12-25T15:21:31.878623888Z
        \      --leader-elect-resource-lock string        The type of resource object
        that is used for locking during leader election. Supported options are 'endpoints',
        'configmaps', 'leases', 'endpointsleases' and 'configmapsleases'. (default
        \"leases\")\n2026-12-25T15:21:31.878629186Z       --leader-elect-resource-name
        string        The name of resource object that is used for locking during
        leader election. (default \"kube-scheduler\")\n2026-12-25T15:21:31.878631510Z
        \      --leader-elect-resource-namespace string   The namespace of resource
        object that is used for locking during leader election. (default \"kube-system\")\n2026-12-25T15:21:31.878633703Z
        \      --leader-elect-retry-period duration       The duration the clients
        should wait between attempting acquisition and renewal of a leadership. This
        is only applicable if leader election is enabled. (default 2s)\n2026-12-25T15:21:31.878635676Z
        \n2026-12-25T15:21:31.878637889Z Feature gate flags:\n2026-12-25T15:21:31.878639822Z
        \n2026-12-25T15:21:31.878642085Z       --feature-gates mapStringBool   A set
        of key=value pairs that describe feature gates for alpha/experimental features.
        Options are:\n2026-12-25T15:21:31.878644319Z                                       APIListChunking=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878646392Z                                       APIPriorityAndFairness=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878648485Z                                       APIResponseCompression=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878650748Z                                       APIServerIdentity=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878652941Z                                       APIServerTracing=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878655025Z                                       AllAlpha=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878657238Z                                       AllBeta=true|false
        (BETA - default=false)\n2026-12-25T15:21:31.878659301Z                                       AnyVolumeDataSource=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878661474Z                                       AppArmor=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878681233Z                                       CPUManager=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878683637Z                                       CPUManagerPolicyAlphaOptions=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878686161Z                                       CPUManagerPolicyBetaOptions=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878688274Z                                       CPUManagerPolicyOptions=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878690367Z                                       CSIInlineVolume=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878692450Z                                       CSIMigration=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878697257Z                                       CSIMigrationAWS=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878699811Z                                       CSIMigrationAzureDisk=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878702014Z                                       CSIMigrationAzureFile=true|false
        (BETA - default=false)\n2026-12-25T15:21:31.878704087Z                                       CSIMigrationGCE=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878706241Z                                       CSIMigrationOpenStack=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878708344Z                                       CSIMigrationPortworx=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878710407Z                                       CSIMigrationvSphere=true|false
        (BETA - default=false)\n2026-12-25T15:21:31.878716866Z                                       CSIStorageCapacity=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878719150Z                                       CSIVolumeHealth=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878721313Z                                       CSRDuration=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878723516Z                                       ControllerManagerLeaderMigration=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878725609Z                                       CustomCPUCFSQuotaPeriod=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878727773Z                                       CustomResourceValidationExpressions=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878729866Z                                       DaemonSetUpdateSurge=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878732019Z                                       DefaultPodTopologySpread=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878734132Z                                       DelegateFSGroupToCSIDriver=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878736225Z                                       DevicePlugins=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878738348Z                                       DisableAcceleratorUsageMetrics=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878740482Z                                       DisableCloudProviders=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878742565Z                                       DisableKubeletCloudCredentialProviders=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878744658Z                                       DownwardAPIHugePages=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878746741Z                                       EfficientWatchResumption=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878748844Z                                       EndpointSliceTerminatingCondition=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878750947Z                                       EphemeralContainers=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878753040Z                                       ExpandCSIVolumes=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878755133Z                                       ExpandInUsePersistentVolumes=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878757206Z                                       ExpandPersistentVolumes=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878759290Z                                       ExpandedDNSConfig=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878761403Z                                       ExperimentalHostUserNamespaceDefaulting=true|false
        (BETA - default=false)\n2026-12-25T15:21:31.878763456Z                                       GRPCContainerProbe=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878765509Z                                       GracefulNodeShutdown=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878767622Z                                       GracefulNodeShutdownBasedOnPodPriority=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878769745Z                                       HPAContainerMetrics=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878771808Z                                       HPAScaleToZero=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878773931Z                                       HonorPVReclaimPolicy=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878776034Z                                       IdentifyPodOS=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878778128Z                                       InTreePluginAWSUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878796415Z                                       InTreePluginAzureDiskUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878798838Z                                       InTreePluginAzureFileUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878800951Z                                       InTreePluginGCEUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878803095Z                                       InTreePluginOpenStackUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878805258Z                                       InTreePluginPortworxUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878807621Z                                       InTreePluginRBDUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878809795Z                                       InTreePluginvSphereUnregister=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878812228Z                                       IndexedJob=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878814602Z                                       JobMutableNodeSchedulingDirectives=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878816695Z                                       JobReadyPods=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878818778Z                                       JobTrackingWithFinalizers=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878820841Z                                       KubeletCredentialProviders=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878823044Z                                       KubeletInUserNamespace=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878825097Z                                       KubeletPodResources=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878827180Z                                       KubeletPodResourcesGetAllocatable=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878829284Z                                       LocalStorageCapacityIsolation=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878831667Z                                       LocalStorageCapacityIsolationFSQuotaMonitoring=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878833840Z                                       LogarithmicScaleDown=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878835944Z                                       MemoryManager=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878837997Z                                       MemoryQoS=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878840040Z                                       MixedProtocolLBService=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878842273Z                                       NetworkPolicyEndPort=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878844346Z                                       NodeSwap=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878846419Z                                       NonPreemptingPriority=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878848612Z                                       OpenAPIEnums=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878850675Z                                       OpenAPIV3=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878852789Z                                       PodAffinityNamespaceSelector=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878854882Z                                       PodAndContainerStatsFromCRI=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878856965Z                                       PodDeletionCost=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878859258Z                                       PodOverhead=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878865397Z                                       PodSecurity=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878867771Z                                       PreferNominatedNode=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878869894Z                                       ProbeTerminationGracePeriod=true|false
        (BETA - default=false)\n2026-12-25T15:21:31.878871967Z                                       ProcMountType=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878874060Z                                       ProxyTerminatingEndpoints=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878876193Z                                       QOSReserved=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878878266Z                                       ReadWriteOncePod=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878880390Z                                       RecoverVolumeExpansionFailure=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878882453Z                                       RemainingItemCount=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878884536Z                                       RemoveSelfLink=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878886629Z                                       RotateKubeletServerCertificate=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878888692Z                                       SeccompDefault=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878890775Z                                       ServerSideFieldValidation=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878905697Z                                       ServiceInternalTrafficPolicy=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878908061Z                                       ServiceLBNodePortControl=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878910174Z                                       ServiceLoadBalancerClass=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878912307Z                                       SizeMemoryBackedVolumes=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878915993Z                                       StatefulSetAutoDeletePVC=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878918116Z                                       StatefulSetMinReadySeconds=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878920269Z                                       StorageVersionAPI=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878922342Z                                       StorageVersionHash=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878924465Z                                       SuspendJob=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878926558Z                                       TopologyAwareHints=true|false
        (BETA - default=false)\n2026-12-25T15:21:31.878928651Z                                       TopologyManager=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878930694Z                                       VolumeCapacityPriority=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878932848Z                                       WinDSR=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878934921Z                                       WinOverlay=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878936994Z                                       WindowsHostProcessContainers=true|false
        (BETA - default=true)\n2026-12-25T15:21:31.878939207Z                                       csiMigrationRBD=true|false
        (ALPHA - default=false)\n2026-12-25T15:21:31.878941150Z \n2026-12-25T15:21:31.878943313Z
        Metrics flags:\n2026-12-25T15:21:31.878945246Z \n2026-12-25T15:21:31.878947389Z
        \      --allow-metric-labels stringToString       The map from metric-label
        to value allow-list of this label. The key's format is <MetricName>,<LabelName>.
        The value's format is <allowed_value>,<allowed_value>...e.g. metric1,label1='v1,v2,v3',
        metric1,label2='v1,v2,v3' metric2,label1='v1,v2,v3'. (default [])\n2026-12-25T15:21:31.878959708Z
        \      --disabled-metrics strings                 This flag provides an escape
        hatch for misbehaving metrics. You must provide the fully qualified metric
        name in order to disable it. Disclaimer: disabling metrics is higher in precedence
        than showing hidden metrics.\n2026-12-25T15:21:31.878963573Z       --show-hidden-metrics-for-version
        string   The previous version for which you want to show hidden metrics. Only
        the previous minor version is meaningful, other values will not be allowed.
        The format is <major>.<minor>, e.g.: '1.16'. The purpose of this format is
        make sure you have the opportunity to notice if the next release hides additional
        metrics, rather than being surprised when they are permanently removed in
        the release after that.\n2026-12-25T15:21:31.878965656Z \n2026-12-25T15:21:31.878967760Z
        Logs flags:\n2026-12-25T15:21:31.878969702Z \n2026-12-25T15:21:31.878971916Z
        \      --experimental-logging-sanitization    [Experimental] When enabled
        prevents logging of fields tagged as sensitive (passwords, keys, tokens).\n2026-12-25T15:21:31.878974039Z
        \                                             Runtime log sanitization may
        introduce significant computation overhead and therefore should not be enabled
        in production.\n2026-12-25T15:21:31.878976122Z       --log-flush-frequency
        duration         Maximum number of seconds between log flushes (default 5s)\n2026-12-25T15:21:31.878978295Z
        \      --log-json-info-buffer-size quantity   [Experimental] In JSON format
        with split output streams, the info messages can be buffered for a while to
        increase performance. The default value of zero bytes disables buffering.
        The size can be specified as number of bytes (512), multiples of 1000 (1K),
        multiples of 1024 (2Ki), or powers of those (3M, 4G, 5Mi, 6Gi).\n2026-12-25T15:21:31.878980589Z
        \      --log-json-split-stream                [Experimental] In JSON format,
        write error messages to stderr and info messages to stdout. The default is
        to write a single stream to stdout.\n2026-12-25T15:21:31.878982702Z       --logging-format
        string                Sets the log format. Permitted formats: \"json\", \"text\".\n2026-12-25T15:21:31.878990213Z
        \                                             Non-default formats don't honor
        these flags: --add-dir-header, --alsologtostderr, --log-backtrace-at, --log-dir,
        --log-file, --log-file-max-size, --logtostderr, --one-output, --skip-headers,
        --skip-log-headers, --stderrthreshold, --vmodule.\n2026-12-25T15:21:31.878992797Z
        \                                             Non-default choices are currently
        alpha and subject to change without warning. (default \"text\")\n2026-12-25T15:21:31.879011034Z
        \  -v, --v Level                              number for the log level verbosity\n2026-12-25T15:21:31.879013467Z
        \      --vmodule pattern=N,...                comma-separated list of pattern=N
        settings for file-filtered logging (only works for text log format)\n2026-12-25T15:21:31.879015480Z
        \n2026-12-25T15:21:31.879018014Z Global flags:\n2026-12-25T15:21:31.879020298Z
        \n2026-12-25T15:21:31.879022471Z       --add-dir-header                   If
        true, adds the file directory to the header of the log messages (DEPRECATED:
        will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:21:31.879024624Z
        \      --alsologtostderr                  log to standard error as well as
        files (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:21:31.879030533Z
        \  -h, --help                             help for kube-scheduler\n2026-12-25T15:21:31.879032886Z
        \      --log-backtrace-at traceLocation   when logging hits line file:N, emit
        a stack trace (default :0) (DEPRECATED: will be removed in a future release,
        see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:21:31.879035020Z
        \      --log-dir string                   If non-empty, write log files in
        this directory (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:21:31.879037143Z
        \      --log-file string                  If non-empty, use this log file
        (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:21:31.879039346Z
        \      --log-file-max-size uint           Defines the maximum size a log file
        can grow to. Unit is megabytes. If the value is 0, the maximum file size is
        unlimited. (default 1800) (DEPRECATED: will be removed in a future release,
        see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:21:31.879041509Z
        \      --logtostderr                      log to standard error instead of
        files (default true) (DEPRECATED: will be removed in a future release, see
        https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:21:31.879043732Z
        \      --one-output                       If true, only write logs to their
        native severity level (vs also writing to each lower severity level) (DEPRECATED:
        will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:21:31.879045806Z
        \      --skip-headers                     If true, avoid header prefixes in
        the log messages (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:21:31.879047899Z
        \      --skip-log-headers                 If true, avoid headers when opening
        log files (DEPRECATED: will be removed in a future release, see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:21:31.879050112Z
        \      --stderrthreshold severity         logs at or above this threshold
        go to stderr (default 2) (DEPRECATED: will be removed in a future release,
        see https://github.com/kubernetes/enhancements/tree/master/keps/sig-instrumentation/2845-deprecate-klog-specific-flags-in-k8s-components)\n2026-12-25T15:21:31.879052195Z
        \      --version version[=true]           Print version information and quit\n2026-12-25T15:21:31.879054128Z
        \n2026-12-25T15:21:31.884405409Z Error: unknown flag: --config-file\n"
    headers:
      Audit-Id:
      - 78171b37-ccb5-4775-a74e-a5ba375a87d8
      Cache-Control:
      - no-cache, private
      Content-Type:
      - text/plain
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: unable to retrieve container logs for containerd://81a8949c779a9998b393482db085769e14cc27963c135bf212417da7600cce38
    headers:
      Audit-Id:
      - 21d6835d-3b62-44ba-8dbf-d901a29c4da3
      Cache-Control:
      - no-cache, private
      Content-Type:
      - text/plain
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"559"},"items":[{"metadata":{"name":"kube-scheduler-node1.18f4885a9f0ea1ec","namespace":"kube-system","uid":"6b011237-ac06-422b-b7da-4f485163c929","resourceVersion":"558","creationTimestamp":"2026-12-25T15:21:14Z","managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:21:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:source":{"f:component":{},"f:host":{}},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"kube-system","name":"kube-scheduler-node1","uid":"d32e68854feac6e476b8f32fe6c546de","apiVersion":"v1","fieldPath":"spec.containers{kube-scheduler}"},"reason":"BackOff","message":"Back-off
        restarting failed container","source":{"component":"kubelet","host":"node1"},"firstTimestamp":"2026-12-25T15:21:14Z","lastTimestamp":"2026-12-25T15:21:32Z","count":6,"type":"Warning","eventTime":null,"reportingComponent":"","reportingInstance":""}]}

        '
    headers:
      Audit-Id:
      - 7c74a57f-7361-4428-a4c4-f8d28021e893
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '1072'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      - 70a201f8-150d-461f-8550-4415b82d4002
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      - 7817535b-2b1a-45f8-9b83-bc296ddef078
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '137'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"559"},"items":[]}

        '
    headers:
      Audit-Id:
      - b2cfbed7-27de-4048-a749-f50719e2d7a8
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '87'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      - 98b0fe9d-9dbc-4022-b6ae-297f70537e5b
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      - db65acd7-0b93-42a0-96b3-754436f4ee1a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '1070'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"ClusterRoleBindingList","apiVersion":"rbac.authorization.k8s.io/v1","metadata":{"resourceVersion":"208"},"items":[{"metadata":{"name":"system:controller:endpointslice-controller","uid":"1216f49e-d65f-42a8-a9c4-80d344d91e13","resourceVersion":"164","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpointslice-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpointslice-controller"}},{"metadata":{"name":"system:controller:persistent-volume-binder","uid":"0a63adf4-4520-45a8-9f70-fc6c3fb6e2d7","resourceVersion":"173","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"persistent-volume-binder","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:persistent-volume-binder"}},{"metadata":{"name":"system:controller:ttl-controller","uid":"4ba227d1-22eb-4e24-8cf8-2fcd29ed8a16","resourceVersion":"182","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ttl-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ttl-controller"}},{"metadata":{"name":"system:controller:attachdetach-controller","uid":"94188a63-915b-4bdd-b16a-d97f32c63b31","resourceVersion":"157","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"attachdetach-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:attachdetach-controller"}},{"metadata":{"name":"system:controller:expand-controller","uid":"e13571f7-6485-4fa3-ad9f-27755ae35b6a","resourceVersion":"166","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"expand-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:expand-controller"}},{"metadata":{"name":"system:controller:route-controller","uid":"79c5d811-3e8b-4b08-a290-09bfa7745e6f","resourceVersion":"178","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"route-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:route-controller"}},{"metadata":{"name":"system:service-account-issuer-discovery","uid":"da66a4fd-8a22-49d2-a4df-54b8fb1d0b86","resourceVersion":"156","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:serviceaccounts"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:service-account-issuer-discovery"}},{"metadata":{"name":"system:controller:job-controller","uid":"d61170fd-5f38-423a-9e48-e629e3ac4b37","resourceVersion":"170","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"job-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:job-controller"}},{"metadata":{"name":"system:controller:pod-garbage-collector","uid":"4acef398-fb01-42b4-9279-949afc8707fa","resourceVersion":"174","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pod-garbage-collector","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pod-garbage-collector"}},{"metadata":{"name":"system:controller:resourcequota-controller","uid":"1706f8af-080a-4f58-81da-5429d792d0c1","resourceVersion":"177","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"resourcequota-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:resourcequota-controller"}},{"metadata":{"name":"system:controller:service-account-controller","uid":"c1423adf-24ef-4e62-bb8d-de252a8ab8cf","resourceVersion":"179","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"service-account-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:service-account-controller"}},{"metadata":{"name":"system:basic-user","uid":"f83b07df-ccb4-499b-a56d-1b95ed409a55","resourceVersion":"148","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:basic-user"}},{"metadata":{"name":"system:controller:endpointslicemirroring-controller","uid":"7cced086-03a1-4c39-b6fb-cd77182187a8","resourceVersion":"165","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpointslicemirroring-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpointslicemirroring-controller"}},{"metadata":{"name":"system:controller:generic-garbage-collector","uid":"1420cf80-5d43-419a-98a4-a5cd87141772","resourceVersion":"168","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"generic-garbage-collector","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:generic-garbage-collector"}},{"metadata":{"name":"system:controller:namespace-controller","uid":"f54ae693-ba56-47e5-aa20-4fda67dfeb45","resourceVersion":"171","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"namespace-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:namespace-controller"}},{"metadata":{"name":"system:controller:statefulset-controller","uid":"c1e66563-45e8-4eee-b255-dd9c9322cc23","resourceVersion":"181","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"statefulset-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:statefulset-controller"}},{"metadata":{"name":"system:controller:pvc-protection-controller","uid":"0cc835b5-6dc9-4bf4-8206-e9c58afe360b","resourceVersion":"184","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pvc-protection-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pvc-protection-controller"}},{"metadata":{"name":"system:controller:pv-protection-controller","uid":"f8cd38cf-474e-4674-93ed-a593d07ccd05","resourceVersion":"185","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pv-protection-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pv-protection-controller"}},{"metadata":{"name":"system:kube-controller-manager","uid":"05cc5d03-0624-4c54-8c9b-7dbb215fe0f2","resourceVersion":"151","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-controller-manager"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-controller-manager"}},{"metadata":{"name":"system:monitoring","uid":"fc256a3f-917f-439d-aa86-4c6a27202904","resourceVersion":"146","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:monitoring"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:monitoring"}},{"metadata":{"name":"system:discovery","uid":"88892b04-c73a-4f87-a06b-84cb3e123967","resourceVersion":"147","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:discovery"}},{"metadata":{"name":"system:node-proxier","uid":"2ef0180d-b9a4-4a58-a4fb-9551124ea097","resourceVersion":"150","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-proxy"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:node-proxier"}},{"metadata":{"name":"system:kube-dns","uid":"0e026d2a-93fb-4538-90e7-a853b94a06de","resourceVersion":"152","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"kube-dns","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-dns"}},{"metadata":{"name":"system:node","uid":"c517f17b-650c-4eb3-9d7f-f66dd4359be5","resourceVersion":"155","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{}}}]},"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:node"}},{"metadata":{"name":"system:controller:endpoint-controller","uid":"935bc75b-2977-4e5a-ad47-e422689f3521","resourceVersion":"163","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpoint-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpoint-controller"}},{"metadata":{"name":"system:controller:service-controller","uid":"99913d6a-cf33-4281-9769-36c21d7bdfdb","resourceVersion":"180","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"service-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:service-controller"}},{"metadata":{"name":"cluster-admin","uid":"0ae3e67c-879e-47f3-93b2-d2bbc6131421","resourceVersion":"145","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:masters"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"cluster-admin"}},{"metadata":{"name":"system:kube-scheduler","uid":"71385bf6-34ec-4835-a17c-64b02f810b63","resourceVersion":"153","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-scheduler"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-scheduler"}},{"metadata":{"name":"system:volume-scheduler","uid":"0407dc76-8209-4c32-b34b-af078e738bb6","resourceVersion":"154","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-scheduler"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:volume-scheduler"}},{"metadata":{"name":"system:controller:replication-controller","uid":"3d157d5e-da22-4a6b-9b8b-edf95e8f2e83","resourceVersion":"176","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"replication-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:replication-controller"}},{"metadata":{"name":"apiserver-to-kubelet","uid":"e3713195-0dbb-48c8-9c94-b8278f634b67","resourceVersion":"208","creationTimestamp":"2026-12-25T15:19:20Z","managedFields":[{"manager":"kubectl-create","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"kube-apiserver-kubelet-client"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kubelet-api-admin"}},{"metadata":{"name":"system:public-info-viewer","uid":"28c03c0b-ac9c-4ec5-8d14-f08977700d33","resourceVersion":"149","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"},{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:unauthenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:public-info-viewer"}},{"metadata":{"name":"system:controller:cronjob-controller","uid":"f4b8cd68-f7c4-4dc9-8e95-9bcd8f0dc7ee","resourceVersion":"159","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"cronjob-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:cronjob-controller"}},{"metadata":{"name":"system:controller:deployment-controller","uid":"62770c9e-2765-49bd-9e66-2a25c253acb0","resourceVersion":"161","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"deployment-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:deployment-controller"}},{"metadata":{"name":"system:controller:horizontal-pod-autoscaler","uid":"c1418b5c-01e1-4b6b-b952-e21cf83c1bff","resourceVersion":"169","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"horizontal-pod-autoscaler","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:horizontal-pod-autoscaler"}},{"metadata":{"name":"system:controller:node-controller","uid":"1be2ddce-6cdd-40f3-b4f0-6e4a95400fc7","resourceVersion":"172","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"node-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:node-controller"}},{"metadata":{"name":"system:controller:clusterrole-aggregation-controller","uid":"52bf58d6-0907-41de-a6b9-e0f6694765b2","resourceVersion":"158","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"clusterrole-aggregation-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:clusterrole-aggregation-controller"}},{"metadata":{"name":"system:controller:disruption-controller","uid":"fa13aa81-9d83-4bc1-b29e-b2795574f67c","resourceVersion":"162","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"disruption-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:disruption-controller"}},{"metadata":{"name":"system:controller:ephemeral-volume-controller","uid":"b08e95fa-7bd3-447e-b00d-c3fbd2a377e1","resourceVersion":"167","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ephemeral-volume-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ephemeral-volume-controller"}},{"metadata":{"name":"system:controller:replicaset-controller","uid":"f408e560-dd5d-4ee0-a093-8f32e1b315cb","resourceVersion":"175","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"replicaset-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:replicaset-controller"}},{"metadata":{"name":"system:controller:certificate-controller","uid":"752746e4-8e52-48ab-8eae-9a04a6af4aae","resourceVersion":"183","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"certificate-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:certificate-controller"}},{"metadata":{"name":"system:controller:ttl-after-finished-controller","uid":"041cbbb2-9c71-426f-bba4-c078af259de2","resourceVersion":"186","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ttl-after-finished-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ttl-after-finished-controller"}},{"metadata":{"name":"system:controller:root-ca-cert-publisher","uid":"6e370b09-838c-40fd-aa48-6b3fbf119806","resourceVersion":"187","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"root-ca-cert-publisher","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:root-ca-cert-publisher"}},{"metadata":{"name":"system:controller:daemon-set-controller","uid":"b52fe4cf-fee7-40e2-8ddb-048484ba41ca","resourceVersion":"160","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"daemon-set-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:daemon-set-controller"}}]}

        '
    headers:
      Audit-Id:
      - cd7f28aa-8c78-45de-b60c-bf9f5390ce3e
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"559"},"items":[]}

        '
    headers:
      Audit-Id:
      - d35d7e1c-20a1-4ea6-aa3b-fa4a19a8858a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '85'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"LeaseList","apiVersion":"coordination.k8s.io/v1","metadata":{"resourceVersion":"553"},"items":[{"metadata":{"name":"kube-scheduler","namespace":"kube-system","uid":"f8631231-cf88-451e-b87a-d97a64c95c9f","resourceVersion":"515","creationTimestamp":"2026-12-25T15:19:30Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2026-12-25T15:19:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"","leaseDurationSeconds":1,"acquireTime":"2026-12-25T15:20:58.938568Z","renewTime":"2026-12-25T15:20:58.938568Z","leaseTransitions":2}}]}

        '
    headers:
      Audit-Id:
      - 4e7764fb-f7c7-4262-9e71-dea717b88740
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '738'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      - d9c4d06e-1656-4654-a355-2162e3ef091e
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '91'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 8756e1bf-6bcb-4ba9-b56f-01a026ffbc80
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '679'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 1bcd56d7-ceb7-46da-ac9f-86d64bb40c5d
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '680'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"nodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - b4aa7c71-9900-41fc-bcc7-bfb25a57e09b
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '680'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"nodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 6319b453-4ad7-4a42-852d-88f9bcf5b388
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '681'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"namespaces"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - af792fb7-8a4d-4322-aea1-18760e90aceb
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '685'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"namespaces"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - b2cc80a0-42bf-4da1-a854-4ba3e758f170
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '686'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"services"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 810121d4-e4bf-4a08-9777-4cfcff9e02c1
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '683'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"services"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - bb4eb89b-da2a-4e8e-b192-fae07dbb1cac
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '684'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"replicationcontrollers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - a2883608-37b0-40c1-8ce5-cdbc88cd1875
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"replicationcontrollers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - e6d22605-f6b7-4711-a3e0-c6f7a00244c7
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '698'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 00d88dd1-8396-41b8-a644-dc6ee3062ef9
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '692'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 05288c5d-f306-4722-bf86-d32e43164ab9
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - cc29c616-9ac9-43a2-b7dc-7f71c6536fb0
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 33c3c5c3-a852-4db4-9850-462201cfea1c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '698'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:32 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"apps","resource":"replicasets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - efcca96f-dc16-4813-86b1-072f9a6b1eb4
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '714'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"apps","resource":"replicasets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 3851f326-6b8d-4ad7-82a5-8b62ab14353f
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '715'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"apps","resource":"statefulsets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 503f29a5-b16b-403f-b2f9-64b9c405feda
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '715'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"apps","resource":"statefulsets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - e8a08472-1a65-42b5-8419-1a12515f0910
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '716'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"policy","resource":"poddisruptionbudgets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - d56f2b8b-1da0-41b8-8cc3-82167ea43c9f
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '725'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"policy","resource":"poddisruptionbudgets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - d274c23e-0f99-46c3-aefc-d98e19130a31
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '726'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 4e921c42-5f46-473d-a824-2af5132a48fe
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '731'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 0087c70c-c892-4405-aa0a-9863339eb7e5
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '732'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csinodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 1661f7e7-b588-405f-94ff-8481bb21301a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '721'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csinodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 8e8954a2-7185-43c5-bd4c-01216213542c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '722'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csidrivers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 93d2c0f3-bcbe-4d9a-bee2-dbc88ad57b6c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '723'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csidrivers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 1f560208-d342-476b-bec9-99454274bac5
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '724'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csistoragecapacities"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 2e875332-d72b-4e3e-a972-6c52485030c9
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '733'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csistoragecapacities"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 8c94b2da-394c-47df-a648-0364063536a2
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '734'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"volumeattachments"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 21b6d429-072d-470e-b743-3df2fba9f416
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '583'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"volumeattachments"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 94198aaf-e24a-4e81-8b4d-774a423125e0
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - a71e2c3c-96c6-4f0f-8542-c6ed38f902db
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 6f9ed6cc-37d0-4560-b856-7d38f53adbb3
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '582'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"resourceslices"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 8d5a5b82-34d7-4917-aaf3-ec82bc8e6012
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceslices"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - be4414ac-962f-403a-8170-7a5902326cf0
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '582'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"deviceclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 6e9dd465-d28a-4af4-a4c0-a6be05f02aef
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '580'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"deviceclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - f9a1b25e-7a07-4d04-9d31-3da839bebd13
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"devicetaintrules"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 0f3aecca-4a3f-4c0c-9c37-497f13cd639c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '583'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"devicetaintrules"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 69949801-9679-4cdc-9acd-28a1e8b57ca7
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.x-k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 36ef260f-af5a-4e0a-8068-63f4167e65be
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '580'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.x-k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 2b6ab299-ddbd-4e7a-9394-53f3b206ef72
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.sigs.k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 371f2263-3ea1-4cec-93ab-ff6c849ed437
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '583'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.sigs.k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 3d7ae1c0-0b2a-4bdf-9ff1-f2a90f87bee9
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.x-k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 76b797ae-6093-4fb8-99d9-186788f31e38
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.x-k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 8ca887f6-3b28-4520-adc4-d2ebad0a0f0c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '585'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.sigs.k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 8984bb76-093e-46bc-a7a0-30c41eab4439
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '587'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.sigs.k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - c9989459-3827-4bc2-88a6-9ebfc14b4705
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '588'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"delete","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 6d7be694-0081-4869-836a-affc2ce16e18
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '681'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"pods","subresource":"binding"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 7fd63d76-6789-4402-be57-940991290783
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '724'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:33 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"pods","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 131e3826-8bfd-415e-a555-2f1ed83b3a3a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '722'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"pods","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 6581863d-c4e4-4031-8c33-30e86cd5b994
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '723'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - e227c09b-1a10-4706-9849-8171ca3d8930
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '683'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 99c47f89-2494-40cc-a213-55c397e6d1b8
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '682'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 8f131faf-454e-49cd-bf59-35fb6c790219
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '683'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - d13f76fa-fe77-4ada-ba22-f1d3d61fd1ee
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '720'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 6df831e3-89ac-41f4-8b2c-db2bc8a13989
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '719'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 557241b9-0329-44de-b39e-9eefe4478464
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '720'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 2377f225-40f7-4be2-a6b0-b4ee7ad0a8f3
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - f9658377-c45d-4e40-8bef-45db054d1249
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '698'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 53f765d3-2a41-4477-bc96-40eaf385c92a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '702'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 00c0bfcf-6192-4108-b5bb-b20663a14a3f
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '703'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","group":"resource.k8s.io","resource":"resourceclaims","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - a9f956b0-30f1-4cbe-b52a-4c75efc7ad84
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '624'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SelfSubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"nodes"}},"status":{"allowed":true}}

        '
    headers:
      Audit-Id:
      - 9ea85715-95a3-4004-8a24-cc6d20216983
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '446'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","group":"resource.k8s.io","resource":"resourceclaims","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - ad2e389d-9df8-4387-876f-48a04f491ed6
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '625'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"get","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 518ebf60-67db-40d7-b16a-daf8fbe7dfd1
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '829'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"list","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - c3b86fe9-7cd4-43e7-81ca-b974a2453bf3
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '830'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:21:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"watch","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 154c5a42-173f-4632-8768-09f20b25ad37
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '831'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:21:34 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
    status:
      code: 201
      message: Created
version: 1
