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
    uri: https://127.0.0.1:45959/version
  response:
    body:
      string: "{\n  \"major\": \"1\",\n  \"minor\": \"34\",\n  \"emulationMajor\":
        \"1\",\n  \"emulationMinor\": \"34\",\n  \"minCompatibilityMajor\": \"1\",\n
        \ \"minCompatibilityMinor\": \"33\",\n  \"gitVersion\": \"v1.34.3\",\n  \"gitCommit\":
        \"df11db1c0f08fab3c0baee1e5ce6efbf816af7f1\",\n  \"gitTreeState\": \"archive\",\n
        \ \"buildDate\": \"2025-12-11T01:26:27Z\",\n  \"goVersion\": \"go1.25.5\",\n
        \ \"compiler\": \"gc\",\n  \"platform\": \"linux/amd64\"\n}"
    headers:
      Audit-Id:
      - 7ec5208e-d293-419a-bebb-f2e507e1daf5
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '381'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/apps/v1/deployments?resourceVersion=0
  response:
    body:
      string: '{"kind":"DeploymentList","apiVersion":"apps/v1","metadata":{"resourceVersion":"522"},"items":[{"metadata":{"name":"web","namespace":"shop","uid":"e39fbe7b-03cc-4fde-830d-6b2298fa680a","resourceVersion":"522","generation":1,"creationTimestamp":"2026-12-25T14:53:04Z","annotations":{"deployment.kubernetes.io/revision":"1","kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"shop\"},\"spec\":{\"replicas\":2,\"selector\":{\"matchLabels\":{\"app\":\"web\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\"lab.test/busybox:1\",\"name\":\"main\"}],\"schedulerName\":\"default-scheduler\",\"terminationGracePeriodSeconds\":1}}}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps/v1","time":"2026-12-25T14:53:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-25T14:53:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":2,"updatedReplicas":2,"readyReplicas":2,"availableReplicas":2,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-25T14:53:05Z","lastTransitionTime":"2026-12-25T14:53:05Z","reason":"MinimumReplicasAvailable","message":"Deployment
        has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-25T14:53:05Z","lastTransitionTime":"2026-12-25T14:53:04Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet
        \"web-5747bb4fd6\" has successfully progressed."}]}}]}

        '
    headers:
      Audit-Id:
      - ba80d2d0-df67-4268-93d1-c98858f09f3d
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/apps/v1/daemonsets?resourceVersion=0
  response:
    body:
      string: '{"kind":"DaemonSetList","apiVersion":"apps/v1","metadata":{"resourceVersion":"1"},"items":[]}

        '
    headers:
      Audit-Id:
      - 94d42fcc-8479-40a3-8bf7-630f2c58cab8
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '94'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/apps/v1/statefulsets?resourceVersion=0
  response:
    body:
      string: '{"kind":"StatefulSetList","apiVersion":"apps/v1","metadata":{"resourceVersion":"1"},"items":[]}

        '
    headers:
      Audit-Id:
      - a84065ac-0fd5-4611-beea-c9e386e250cf
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '96'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/api/v1/namespaces/kube-system/pods?resourceVersion=0&labelSelector=%21pod-template-hash%2C%21controller-revision-hash
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"519"},"items":[{"metadata":{"name":"kube-scheduler-node1","namespace":"kube-system","uid":"69a040ce-01e2-42fe-9e45-ae4440b17179","resourceVersion":"308","generation":1,"creationTimestamp":"2026-12-25T14:52:06Z","labels":{"component":"kube-scheduler","tier":"control-plane"},"annotations":{"kubernetes.io/config.hash":"a0a32fe636a20c6ec09837412aa56f3a","kubernetes.io/config.mirror":"a0a32fe636a20c6ec09837412aa56f3a","kubernetes.io/config.seen":"2026-12-25T14:52:06.386839377Z","kubernetes.io/config.source":"file"},"ownerReferences":[{"apiVersion":"v1","kind":"Node","name":"node1","uid":"cec8310f-b4db-45ed-90d4-ff351b7044d4","controller":true}],"managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T14:52:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/config.hash":{},"f:kubernetes.io/config.mirror":{},"f:kubernetes.io/config.seen":{},"f:kubernetes.io/config.source":{}},"f:labels":{".":{},"f:component":{},"f:tier":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"cec8310f-b4db-45ed-90d4-ff351b7044d4\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"kube-scheduler\"}":{".":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:livenessProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:name":{},"f:ports":{".":{},"k:{\"containerPort\":10259,\"protocol\":\"TCP\"}":{".":{},"f:containerPort":{},"f:hostPort":{},"f:name":{},"f:protocol":{}}},"f:readinessProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:startupProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{},"f:volumeMounts":{".":{},"k:{\"mountPath\":\"/etc/kubernetes/scheduler.conf\"}":{".":{},"f:mountPath":{},"f:name":{},"f:readOnly":{}}}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:hostNetwork":{},"f:nodeName":{},"f:priority":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{".":{},"f:seccompProfile":{".":{},"f:type":{}}},"f:terminationGracePeriodSeconds":{},"f:tolerations":{},"f:volumes":{".":{},"k:{\"name\":\"kubeconfig\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}}}}}},{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T14:52:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:hostIP":{},"f:hostIPs":{},"f:phase":{},"f:podIP":{},"f:podIPs":{".":{},"k:{\"ip\":\"10.200.0.1\"}":{".":{},"f:ip":{}}},"f:startTime":{}}},"subresource":"status"}]},"spec":{"volumes":[{"name":"kubeconfig","hostPath":{"path":"/etc/kubernetes/scheduler.conf","type":"FileOrCreate"}}],"containers":[{"name":"kube-scheduler","image":"registry.k8s.io/kube-scheduler:v1.34.3","command":["kube-scheduler","--authentication-kubeconfig=/etc/kubernetes/scheduler.conf","--authorization-kubeconfig=/etc/kubernetes/scheduler.conf","--bind-address=127.0.0.1","--kubeconfig=/etc/kubernetes/scheduler.conf","--leader-elect=true"],"ports":[{"name":"probe-port","hostPort":10259,"containerPort":10259,"protocol":"TCP"}],"resources":{"requests":{"cpu":"100m"}},"volumeMounts":[{"name":"kubeconfig","readOnly":true,"mountPath":"/etc/kubernetes/scheduler.conf"}],"livenessProbe":{"httpGet":{"path":"/livez","port":"probe-port","host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":8},"readinessProbe":{"httpGet":{"path":"/readyz","port":"probe-port","host":"127.0.0.1","scheme":"HTTPS"},"timeoutSeconds":15,"periodSeconds":1,"successThreshold":1,"failureThreshold":3},"startupProbe":{"httpGet":{"path":"/livez","port":"probe-port","host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":24},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node1","hostNetwork":true,"securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"schedulerName":"default-scheduler","tolerations":[{"operator":"Exists","effect":"NoExecute"}],"priorityClassName":"system-node-critical","priority":2000001000,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T14:52:08Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T14:52:06Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T14:52:21Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T14:52:21Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T14:52:06Z"}],"hostIP":"10.200.0.1","hostIPs":[{"ip":"10.200.0.1"}],"podIP":"10.200.0.1","podIPs":[{"ip":"10.200.0.1"}],"startTime":"2026-12-25T14:52:06Z","containerStatuses":[{"name":"kube-scheduler","state":{"running":{"startedAt":"2026-12-25T14:52:07Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"registry.k8s.io/kube-scheduler:v1.34.3","imageID":"sha256:d182e7cb82dc7c92ebcb751114fd6f3d34b93369cf9cb8061a24aae4e075cb71","containerID":"containerd://a4f494add780b395149f0b0d5d3eb84986465253a6814137cd27a6bac6dbd4f4","started":true,"allocatedResources":{"cpu":"100m"},"resources":{"requests":{"cpu":"100m"}},"volumeMounts":[{"name":"kubeconfig","mountPath":"/etc/kubernetes/scheduler.conf","readOnly":true,"recursiveReadOnly":"Disabled"}]}],"qosClass":"Burstable"}}]}

        '
    headers:
      Audit-Id:
      - 5f9744b3-3b62-4aea-8fe7-545a4290ad2f
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/api/v1/namespaces/openshift-kube-scheduler/pods?resourceVersion=0&labelSelector=%21pod-template-hash%2C%21controller-revision-hash
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"519"},"items":[]}

        '
    headers:
      Audit-Id:
      - 55a231c3-8e76-407f-abb7-33a701e10934
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '85'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/api/v1/pods?resourceVersion=0&labelSelector=component+in+%28scheduler%2Ckube-scheduler%29%2C%21pod-template-hash%2C%21controller-revision-hash
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"519"},"items":[{"metadata":{"name":"kube-scheduler-node1","namespace":"kube-system","uid":"69a040ce-01e2-42fe-9e45-ae4440b17179","resourceVersion":"308","generation":1,"creationTimestamp":"2026-12-25T14:52:06Z","labels":{"component":"kube-scheduler","tier":"control-plane"},"annotations":{"kubernetes.io/config.hash":"a0a32fe636a20c6ec09837412aa56f3a","kubernetes.io/config.mirror":"a0a32fe636a20c6ec09837412aa56f3a","kubernetes.io/config.seen":"2026-12-25T14:52:06.386839377Z","kubernetes.io/config.source":"file"},"ownerReferences":[{"apiVersion":"v1","kind":"Node","name":"node1","uid":"cec8310f-b4db-45ed-90d4-ff351b7044d4","controller":true}],"managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T14:52:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/config.hash":{},"f:kubernetes.io/config.mirror":{},"f:kubernetes.io/config.seen":{},"f:kubernetes.io/config.source":{}},"f:labels":{".":{},"f:component":{},"f:tier":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"cec8310f-b4db-45ed-90d4-ff351b7044d4\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"kube-scheduler\"}":{".":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:livenessProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:name":{},"f:ports":{".":{},"k:{\"containerPort\":10259,\"protocol\":\"TCP\"}":{".":{},"f:containerPort":{},"f:hostPort":{},"f:name":{},"f:protocol":{}}},"f:readinessProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:startupProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{},"f:volumeMounts":{".":{},"k:{\"mountPath\":\"/etc/kubernetes/scheduler.conf\"}":{".":{},"f:mountPath":{},"f:name":{},"f:readOnly":{}}}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:hostNetwork":{},"f:nodeName":{},"f:priority":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{".":{},"f:seccompProfile":{".":{},"f:type":{}}},"f:terminationGracePeriodSeconds":{},"f:tolerations":{},"f:volumes":{".":{},"k:{\"name\":\"kubeconfig\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}}}}}},{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T14:52:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:hostIP":{},"f:hostIPs":{},"f:phase":{},"f:podIP":{},"f:podIPs":{".":{},"k:{\"ip\":\"10.200.0.1\"}":{".":{},"f:ip":{}}},"f:startTime":{}}},"subresource":"status"}]},"spec":{"volumes":[{"name":"kubeconfig","hostPath":{"path":"/etc/kubernetes/scheduler.conf","type":"FileOrCreate"}}],"containers":[{"name":"kube-scheduler","image":"registry.k8s.io/kube-scheduler:v1.34.3","command":["kube-scheduler","--authentication-kubeconfig=/etc/kubernetes/scheduler.conf","--authorization-kubeconfig=/etc/kubernetes/scheduler.conf","--bind-address=127.0.0.1","--kubeconfig=/etc/kubernetes/scheduler.conf","--leader-elect=true"],"ports":[{"name":"probe-port","hostPort":10259,"containerPort":10259,"protocol":"TCP"}],"resources":{"requests":{"cpu":"100m"}},"volumeMounts":[{"name":"kubeconfig","readOnly":true,"mountPath":"/etc/kubernetes/scheduler.conf"}],"livenessProbe":{"httpGet":{"path":"/livez","port":"probe-port","host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":8},"readinessProbe":{"httpGet":{"path":"/readyz","port":"probe-port","host":"127.0.0.1","scheme":"HTTPS"},"timeoutSeconds":15,"periodSeconds":1,"successThreshold":1,"failureThreshold":3},"startupProbe":{"httpGet":{"path":"/livez","port":"probe-port","host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":24},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node1","hostNetwork":true,"securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"schedulerName":"default-scheduler","tolerations":[{"operator":"Exists","effect":"NoExecute"}],"priorityClassName":"system-node-critical","priority":2000001000,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T14:52:08Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T14:52:06Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T14:52:21Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T14:52:21Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T14:52:06Z"}],"hostIP":"10.200.0.1","hostIPs":[{"ip":"10.200.0.1"}],"podIP":"10.200.0.1","podIPs":[{"ip":"10.200.0.1"}],"startTime":"2026-12-25T14:52:06Z","containerStatuses":[{"name":"kube-scheduler","state":{"running":{"startedAt":"2026-12-25T14:52:07Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"registry.k8s.io/kube-scheduler:v1.34.3","imageID":"sha256:d182e7cb82dc7c92ebcb751114fd6f3d34b93369cf9cb8061a24aae4e075cb71","containerID":"containerd://a4f494add780b395149f0b0d5d3eb84986465253a6814137cd27a6bac6dbd4f4","started":true,"allocatedResources":{"cpu":"100m"},"resources":{"requests":{"cpu":"100m"}},"volumeMounts":[{"name":"kubeconfig","mountPath":"/etc/kubernetes/scheduler.conf","readOnly":true,"recursiveReadOnly":"Disabled"}]}],"qosClass":"Burstable"}}]}

        '
    headers:
      Audit-Id:
      - 5c5bbb10-8714-4ee5-a0fe-9d9f37f80092
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/api/v1/pods?resourceVersion=0&fieldSelector=spec.nodeName%3D%2Cstatus.phase%3DPending
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"519"},"items":[]}

        '
    headers:
      Audit-Id:
      - e9f5a17a-98c3-45ad-9b3c-f256372c22cb
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '85'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/api/v1/namespaces/kube-system/pods/kube-scheduler-node1/log?container=kube-scheduler&timestamps=true&limitBytes=1048576&tailLines=500
  response:
    body:
      string: '2026-12-25T14:52:08.825706550Z I1225 14:52:08.812555       1 serving.go:386]
        Generated self-signed cert in-memory

        2026-12-25T14:52:09.982511899Z I1225 14:52:09.981991       1 server.go:175]
        "Starting Kubernetes Scheduler" version="v1.34.3"

        2026-12-25T14:52:09.983786864Z I1225 14:52:09.982844       1 server.go:177]
        "Golang settings" GOGC="" GOMAXPROCS="" GOTRACEBACK=""

        2026-12-25T14:52:10.077928039Z I1225 14:52:10.061586       1 secure_serving.go:211]
        Serving securely on 127.0.0.1:10259

        2026-12-25T14:52:10.077956742Z I1225 14:52:10.061786       1 requestheader_controller.go:180]
        Starting RequestHeaderAuthRequestController

        2026-12-25T14:52:10.077961058Z I1225 14:52:10.061809       1 shared_informer.go:349]
        "Waiting for caches to sync" controller="RequestHeaderAuthRequestController"

        2026-12-25T14:52:10.077963932Z I1225 14:52:10.061839       1 tlsconfig.go:243]
        "Starting DynamicServingCertificateController"

        2026-12-25T14:52:10.081396155Z I1225 14:52:10.076967       1 configmap_cafile_content.go:205]
        "Starting controller" name="client-ca::kube-system::extension-apiserver-authentication::client-ca-file"

        2026-12-25T14:52:10.081429174Z I1225 14:52:10.077015       1 shared_informer.go:349]
        "Waiting for caches to sync" controller="client-ca::kube-system::extension-apiserver-authentication::client-ca-file"

        2026-12-25T14:52:10.081433661Z I1225 14:52:10.077037       1 configmap_cafile_content.go:205]
        "Starting controller" name="client-ca::kube-system::extension-apiserver-authentication::requestheader-client-ca-file"

        2026-12-25T14:52:10.081436545Z I1225 14:52:10.077043       1 shared_informer.go:349]
        "Waiting for caches to sync" controller="client-ca::kube-system::extension-apiserver-authentication::requestheader-client-ca-file"

        2026-12-25T14:52:10.166234197Z I1225 14:52:10.163385       1 shared_informer.go:356]
        "Caches are synced" controller="RequestHeaderAuthRequestController"

        2026-12-25T14:52:10.181674945Z I1225 14:52:10.180596       1 shared_informer.go:356]
        "Caches are synced" controller="client-ca::kube-system::extension-apiserver-authentication::requestheader-client-ca-file"

        2026-12-25T14:52:10.181704929Z I1225 14:52:10.180668       1 shared_informer.go:356]
        "Caches are synced" controller="client-ca::kube-system::extension-apiserver-authentication::client-ca-file"

        2026-12-25T14:52:10.363827519Z I1225 14:52:10.363645       1 leaderelection.go:257]
        attempting to acquire leader lease kube-system/kube-scheduler...

        2026-12-25T14:52:10.385020781Z I1225 14:52:10.381326       1 leaderelection.go:271]
        successfully acquired lease kube-system/kube-scheduler

        '
    headers:
      Audit-Id:
      - 65e0f835-4b8e-4e7e-be2d-4577706ec641
      Cache-Control:
      - no-cache, private
      Content-Type:
      - text/plain
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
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
    uri: https://127.0.0.1:45959/api/v1/namespaces/kube-system/events?limit=500&fieldSelector=involvedObject.kind%3DPod%2Ctype%3DWarning
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"537"},"items":[]}

        '
    headers:
      Audit-Id:
      - 2334ad53-5675-4b7d-bacf-93b6cd6a3720
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '87'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/kube-scheduler
  response:
    body:
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"kube-scheduler","namespace":"kube-system","uid":"ba34a355-a25c-4f7d-a449-de915f25f1ec","resourceVersion":"537","creationTimestamp":"2026-12-25T14:52:10Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2026-12-25T14:53:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"node1_741e220c-7f85-4dcf-82d6-ebc12a9c15fe","leaseDurationSeconds":15,"acquireTime":"2026-12-25T14:52:10.363832Z","renewTime":"2026-12-25T14:53:21.124205Z","leaseTransitions":0}}

        '
    headers:
      Audit-Id:
      - bb3763a2-3a1b-4164-b608-c6a0ec946fb4
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '728'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/api/v1/namespaces/kube-system/events?limit=500&fieldSelector=reason%3DLeaderElection
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"537"},"items":[{"metadata":{"name":"kube-scheduler.18f486c4a5d07801","namespace":"kube-system","uid":"74058993-722f-4958-b220-30dbefc73326","resourceVersion":"254","creationTimestamp":"2026-12-25T14:52:10Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2026-12-25T14:52:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Lease","namespace":"kube-system","name":"kube-scheduler","uid":"ba34a355-a25c-4f7d-a449-de915f25f1ec","apiVersion":"coordination.k8s.io/v1","resourceVersion":"252"},"reason":"LeaderElection","message":"node1_741e220c-7f85-4dcf-82d6-ebc12a9c15fe
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T14:52:10Z","lastTimestamp":"2026-12-25T14:52:10Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"default-scheduler","reportingInstance":""}]}

        '
    headers:
      Audit-Id:
      - 0db25590-0312-45d8-9719-d097817c12ac
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '1123'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis
  response:
    body:
      string: '{"kind":"APIGroupList","apiVersion":"v1","groups":[{"name":"apiregistration.k8s.io","versions":[{"groupVersion":"apiregistration.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apiregistration.k8s.io/v1","version":"v1"}},{"name":"apps","versions":[{"groupVersion":"apps/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apps/v1","version":"v1"}},{"name":"events.k8s.io","versions":[{"groupVersion":"events.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"events.k8s.io/v1","version":"v1"}},{"name":"authentication.k8s.io","versions":[{"groupVersion":"authentication.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"authentication.k8s.io/v1","version":"v1"}},{"name":"authorization.k8s.io","versions":[{"groupVersion":"authorization.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"authorization.k8s.io/v1","version":"v1"}},{"name":"autoscaling","versions":[{"groupVersion":"autoscaling/v2","version":"v2"},{"groupVersion":"autoscaling/v1","version":"v1"}],"preferredVersion":{"groupVersion":"autoscaling/v2","version":"v2"}},{"name":"batch","versions":[{"groupVersion":"batch/v1","version":"v1"}],"preferredVersion":{"groupVersion":"batch/v1","version":"v1"}},{"name":"certificates.k8s.io","versions":[{"groupVersion":"certificates.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"certificates.k8s.io/v1","version":"v1"}},{"name":"networking.k8s.io","versions":[{"groupVersion":"networking.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"networking.k8s.io/v1","version":"v1"}},{"name":"policy","versions":[{"groupVersion":"policy/v1","version":"v1"}],"preferredVersion":{"groupVersion":"policy/v1","version":"v1"}},{"name":"rbac.authorization.k8s.io","versions":[{"groupVersion":"rbac.authorization.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"rbac.authorization.k8s.io/v1","version":"v1"}},{"name":"storage.k8s.io","versions":[{"groupVersion":"storage.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"storage.k8s.io/v1","version":"v1"}},{"name":"admissionregistration.k8s.io","versions":[{"groupVersion":"admissionregistration.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"admissionregistration.k8s.io/v1","version":"v1"}},{"name":"apiextensions.k8s.io","versions":[{"groupVersion":"apiextensions.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apiextensions.k8s.io/v1","version":"v1"}},{"name":"scheduling.k8s.io","versions":[{"groupVersion":"scheduling.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"scheduling.k8s.io/v1","version":"v1"}},{"name":"coordination.k8s.io","versions":[{"groupVersion":"coordination.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"coordination.k8s.io/v1","version":"v1"}},{"name":"node.k8s.io","versions":[{"groupVersion":"node.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"node.k8s.io/v1","version":"v1"}},{"name":"discovery.k8s.io","versions":[{"groupVersion":"discovery.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"discovery.k8s.io/v1","version":"v1"}},{"name":"resource.k8s.io","versions":[{"groupVersion":"resource.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"resource.k8s.io/v1","version":"v1"}},{"name":"flowcontrol.apiserver.k8s.io","versions":[{"groupVersion":"flowcontrol.apiserver.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"flowcontrol.apiserver.k8s.io/v1","version":"v1"}}]}

        '
    headers:
      Audit-Id:
      - c1ace967-2025-4032-99d6-588e9b0dadaf
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/rbac.authorization.k8s.io/v1/clusterrolebindings?resourceVersion=0
  response:
    body:
      string: '{"kind":"ClusterRoleBindingList","apiVersion":"rbac.authorization.k8s.io/v1","metadata":{"resourceVersion":"421"},"items":[{"metadata":{"name":"apiserver-to-kubelet","uid":"6be457c7-46af-4228-a2c4-6f3c2e538664","resourceVersion":"167","creationTimestamp":"2026-12-25T14:52:05Z","managedFields":[{"manager":"kubectl-create","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"kube-apiserver-kubelet-client"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kubelet-api-admin"}},{"metadata":{"name":"cluster-admin","uid":"9426fc6a-aa29-4bf8-8682-e8b383b08c22","resourceVersion":"134","creationTimestamp":"2026-12-25T14:52:04Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:masters"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"cluster-admin"}},{"metadata":{"name":"system:basic-user","uid":"85398d61-71a1-42fa-af1a-9e74cf775c36","resourceVersion":"137","creationTimestamp":"2026-12-25T14:52:04Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:basic-user"}},{"metadata":{"name":"system:controller:attachdetach-controller","uid":"98a366b4-0e12-4b26-aae8-db3d519387d6","resourceVersion":"146","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"attachdetach-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:attachdetach-controller"}},{"metadata":{"name":"system:controller:certificate-controller","uid":"2f9151ed-9a94-4ff6-b3a1-9cc93e6fce1a","resourceVersion":"175","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"certificate-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:certificate-controller"}},{"metadata":{"name":"system:controller:clusterrole-aggregation-controller","uid":"0ce7acc6-90da-466b-93b4-434b90190aa2","resourceVersion":"147","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"clusterrole-aggregation-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:clusterrole-aggregation-controller"}},{"metadata":{"name":"system:controller:cronjob-controller","uid":"366b138f-de52-4175-a967-eeffafe24674","resourceVersion":"148","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"cronjob-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:cronjob-controller"}},{"metadata":{"name":"system:controller:daemon-set-controller","uid":"ba8c0dd7-207e-4865-bef0-201c788f8a36","resourceVersion":"149","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"daemon-set-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:daemon-set-controller"}},{"metadata":{"name":"system:controller:deployment-controller","uid":"5af83590-ee1d-4bbf-9c23-6d971562ee4a","resourceVersion":"150","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"deployment-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:deployment-controller"}},{"metadata":{"name":"system:controller:disruption-controller","uid":"7df0fe87-655d-4ce3-9016-c8c379e7d3cc","resourceVersion":"151","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"disruption-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:disruption-controller"}},{"metadata":{"name":"system:controller:endpoint-controller","uid":"87a4ab77-5c5a-4e0c-b235-1a64b1bf30ec","resourceVersion":"152","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpoint-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpoint-controller"}},{"metadata":{"name":"system:controller:endpointslice-controller","uid":"10b52140-0563-448d-997d-681f65994110","resourceVersion":"153","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpointslice-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpointslice-controller"}},{"metadata":{"name":"system:controller:endpointslicemirroring-controller","uid":"c6859df4-7433-452c-b9d4-6a7864d379f4","resourceVersion":"154","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpointslicemirroring-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpointslicemirroring-controller"}},{"metadata":{"name":"system:controller:ephemeral-volume-controller","uid":"5130b5dd-db26-4dbd-9ab6-197520c71779","resourceVersion":"156","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ephemeral-volume-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ephemeral-volume-controller"}},{"metadata":{"name":"system:controller:expand-controller","uid":"cc750f7e-4182-4fca-9ec7-cf8e3653b619","resourceVersion":"155","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"expand-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:expand-controller"}},{"metadata":{"name":"system:controller:generic-garbage-collector","uid":"e69a0101-ae9a-48c6-a85b-7f833fc3ad6c","resourceVersion":"158","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"generic-garbage-collector","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:generic-garbage-collector"}},{"metadata":{"name":"system:controller:horizontal-pod-autoscaler","uid":"3dce5196-5a8b-40f0-a9bf-0fd518d3bfc4","resourceVersion":"159","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"horizontal-pod-autoscaler","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:horizontal-pod-autoscaler"}},{"metadata":{"name":"system:controller:job-controller","uid":"f1fc16b1-f45e-47f9-86d0-78ee13182b0a","resourceVersion":"160","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"job-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:job-controller"}},{"metadata":{"name":"system:controller:legacy-service-account-token-cleaner","uid":"ceab5547-909c-48d7-a0b6-9bb8c8785df1","resourceVersion":"182","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"legacy-service-account-token-cleaner","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:legacy-service-account-token-cleaner"}},{"metadata":{"name":"system:controller:namespace-controller","uid":"2955d24d-780b-443a-9034-c21450f46556","resourceVersion":"161","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"namespace-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:namespace-controller"}},{"metadata":{"name":"system:controller:node-controller","uid":"7e880612-5320-4af0-bdc6-a25610deea2e","resourceVersion":"162","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"node-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:node-controller"}},{"metadata":{"name":"system:controller:persistent-volume-binder","uid":"f0699176-a8ab-4f4a-b52e-819daa0d8624","resourceVersion":"163","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"persistent-volume-binder","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:persistent-volume-binder"}},{"metadata":{"name":"system:controller:pod-garbage-collector","uid":"8ffd930c-3d09-4338-b1f7-ef49ccb31823","resourceVersion":"164","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pod-garbage-collector","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pod-garbage-collector"}},{"metadata":{"name":"system:controller:pv-protection-controller","uid":"20f464b8-9495-43b5-b930-cb1917872943","resourceVersion":"177","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pv-protection-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pv-protection-controller"}},{"metadata":{"name":"system:controller:pvc-protection-controller","uid":"58f7bc2e-c6d6-45ae-813f-f1d5a185a3b7","resourceVersion":"176","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pvc-protection-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pvc-protection-controller"}},{"metadata":{"name":"system:controller:replicaset-controller","uid":"42edf79d-135a-4dd1-8ea8-4a85b04b2343","resourceVersion":"165","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"replicaset-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:replicaset-controller"}},{"metadata":{"name":"system:controller:replication-controller","uid":"74d7bfd7-85a1-449b-b07d-3bb0243b3cbc","resourceVersion":"166","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"replication-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:replication-controller"}},{"metadata":{"name":"system:controller:resource-claim-controller","uid":"8f2feac9-cff6-4736-801a-4efb9a407226","resourceVersion":"157","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"resource-claim-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:resource-claim-controller"}},{"metadata":{"name":"system:controller:resourcequota-controller","uid":"156650ca-8bb2-4c7b-9a05-0f8bb3002f5d","resourceVersion":"168","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"resourcequota-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:resourcequota-controller"}},{"metadata":{"name":"system:controller:root-ca-cert-publisher","uid":"d2c3578f-eadd-4d01-8840-d1771f78ed24","resourceVersion":"180","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"root-ca-cert-publisher","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:root-ca-cert-publisher"}},{"metadata":{"name":"system:controller:route-controller","uid":"10e1b6f6-1f2d-4668-8b68-c4d1f3ba074d","resourceVersion":"169","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"route-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:route-controller"}},{"metadata":{"name":"system:controller:selinux-warning-controller","uid":"36a8797e-f6b2-4473-8518-4fb0715c502a","resourceVersion":"183","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"selinux-warning-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:selinux-warning-controller"}},{"metadata":{"name":"system:controller:service-account-controller","uid":"a983719e-d2bd-4bc6-bc79-438236d2a749","resourceVersion":"170","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"service-account-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:service-account-controller"}},{"metadata":{"name":"system:controller:service-cidrs-controller","uid":"d3b37627-2ebb-497d-accd-93c4b7275784","resourceVersion":"172","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"service-cidrs-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:service-cidrs-controller"}},{"metadata":{"name":"system:controller:service-controller","uid":"f0f75d35-a1d9-4a79-a61d-b91a8e32d7ac","resourceVersion":"171","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"service-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:service-controller"}},{"metadata":{"name":"system:controller:statefulset-controller","uid":"66f4a52e-7a1b-41d3-88cb-75f16f38709b","resourceVersion":"173","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"statefulset-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:statefulset-controller"}},{"metadata":{"name":"system:controller:ttl-after-finished-controller","uid":"0f7ca380-cb12-4880-ae85-e0a0467a2c0c","resourceVersion":"179","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ttl-after-finished-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ttl-after-finished-controller"}},{"metadata":{"name":"system:controller:ttl-controller","uid":"81fb1643-18c2-48eb-ac3a-f96e3ce5c91b","resourceVersion":"174","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ttl-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ttl-controller"}},{"metadata":{"name":"system:controller:validatingadmissionpolicy-status-controller","uid":"134d7888-a8b1-4b85-a849-bb2a36c7870c","resourceVersion":"181","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"validatingadmissionpolicy-status-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:validatingadmissionpolicy-status-controller"}},{"metadata":{"name":"system:controller:volumeattributesclass-protection-controller","uid":"14753074-a469-4dc6-b256-7819fd0c03ac","resourceVersion":"178","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"volumeattributesclass-protection-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:volumeattributesclass-protection-controller"}},{"metadata":{"name":"system:discovery","uid":"34503630-c77b-49ce-bce5-0790c0de29ea","resourceVersion":"136","creationTimestamp":"2026-12-25T14:52:04Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:discovery"}},{"metadata":{"name":"system:kube-controller-manager","uid":"604f5873-2d11-49c5-8e7e-88f5146cb15e","resourceVersion":"140","creationTimestamp":"2026-12-25T14:52:04Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-controller-manager"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-controller-manager"}},{"metadata":{"name":"system:kube-dns","uid":"a9aab38a-67d6-43a2-adcf-bda6c73fa50b","resourceVersion":"141","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"kube-dns","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-dns"}},{"metadata":{"name":"system:kube-scheduler","uid":"5fbad983-568c-425f-890c-1430680f61bc","resourceVersion":"142","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-scheduler"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-scheduler"}},{"metadata":{"name":"system:monitoring","uid":"0c9cf726-3a90-4e3d-aee1-ebee0778fa6e","resourceVersion":"135","creationTimestamp":"2026-12-25T14:52:04Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:monitoring"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:monitoring"}},{"metadata":{"name":"system:node","uid":"ee54462a-b3a4-4473-acb3-29dd83f45be2","resourceVersion":"144","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{}}}]},"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:node"}},{"metadata":{"name":"system:node-proxier","uid":"cec6ece5-a74a-4997-9014-c26b3a22b0c9","resourceVersion":"139","creationTimestamp":"2026-12-25T14:52:04Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-proxy"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:node-proxier"}},{"metadata":{"name":"system:public-info-viewer","uid":"41de5d3e-05b8-43ad-99e9-99ce431ee3ec","resourceVersion":"138","creationTimestamp":"2026-12-25T14:52:04Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"},{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:unauthenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:public-info-viewer"}},{"metadata":{"name":"system:service-account-issuer-discovery","uid":"b4cfc5bd-d484-4de7-9b2d-53dbdf9308ae","resourceVersion":"145","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:serviceaccounts"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:service-account-issuer-discovery"}},{"metadata":{"name":"system:volume-scheduler","uid":"59b474e1-25a8-451f-88b5-f213c9928de1","resourceVersion":"143","creationTimestamp":"2026-12-25T14:52:05Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T14:52:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-scheduler"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:volume-scheduler"}}]}

        '
    headers:
      Audit-Id:
      - ae98540a-4d98-4582-ac55-dade5a8e8b07
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/api/v1/events?limit=500&fieldSelector=reason%3DFailedCreate
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"537"},"items":[]}

        '
    headers:
      Audit-Id:
      - 3cb02fe8-8c3c-4669-b1d3-9b8c66ddc35d
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '87'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/api/v1/nodes?resourceVersion=0
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"365"},"items":[{"metadata":{"name":"node1","uid":"cec8310f-b4db-45ed-90d4-ff351b7044d4","resourceVersion":"365","creationTimestamp":"2026-12-25T14:52:06Z","labels":{"beta.kubernetes.io/arch":"amd64","beta.kubernetes.io/os":"linux","kubernetes.io/arch":"amd64","kubernetes.io/hostname":"node1","kubernetes.io/os":"linux"},"annotations":{"node.alpha.kubernetes.io/ttl":"0","volumes.kubernetes.io/controller-managed-attach-detach":"true"},"managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T14:52:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:volumes.kubernetes.io/controller-managed-attach-detach":{}},"f:labels":{".":{},"f:beta.kubernetes.io/arch":{},"f:beta.kubernetes.io/os":{},"f:kubernetes.io/arch":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-25T14:52:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T14:52:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"DiskPressure\"}":{"f:lastHeartbeatTime":{}},"k:{\"type\":\"MemoryPressure\"}":{"f:lastHeartbeatTime":{}},"k:{\"type\":\"PIDPressure\"}":{"f:lastHeartbeatTime":{}},"k:{\"type\":\"Ready\"}":{"f:lastHeartbeatTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{}}},"f:images":{}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"cpu":"2","ephemeral-storage":"264212084Ki","hugepages-1Gi":"0","hugepages-2Mi":"0","memory":"24681188Ki","pods":"110"},"allocatable":{"cpu":"2","ephemeral-storage":"264212084Ki","hugepages-1Gi":"0","hugepages-2Mi":"0","memory":"24681188Ki","pods":"110"},"conditions":[{"type":"MemoryPressure","status":"False","lastHeartbeatTime":"2026-12-25T14:52:37Z","lastTransitionTime":"2026-12-25T14:52:06Z","reason":"KubeletHasSufficientMemory","message":"kubelet
        has sufficient memory available"},{"type":"DiskPressure","status":"False","lastHeartbeatTime":"2026-12-25T14:52:37Z","lastTransitionTime":"2026-12-25T14:52:06Z","reason":"KubeletHasNoDiskPressure","message":"kubelet
        has no disk pressure"},{"type":"PIDPressure","status":"False","lastHeartbeatTime":"2026-12-25T14:52:37Z","lastTransitionTime":"2026-12-25T14:52:06Z","reason":"KubeletHasSufficientPID","message":"kubelet
        has sufficient PID available"},{"type":"Ready","status":"True","lastHeartbeatTime":"2026-12-25T14:52:37Z","lastTransitionTime":"2026-12-25T14:52:07Z","reason":"KubeletReady","message":"kubelet
        is posting ready status"}],"addresses":[{"type":"InternalIP","address":"10.200.0.1"},{"type":"Hostname","address":"node1"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":10250}},"nodeInfo":{"machineID":"3d1219c7c4c5404aaa1f6d2a48adfda4","systemUUID":"3d1219c7c4c5404aaa1f6d2a48adfda4","bootID":"b3f890d3-9a74-45cc-91b3-7a3cbdce336d","kernelVersion":"7.3.0-fc-v793","osImage":"Debian
        GNU/Linux 12 (bookworm)","containerRuntimeVersion":"containerd://1.6.20","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":"amd64"},"images":[{"names":["registry.k8s.io/kube-scheduler:v1.34.3"],"sizeBytes":56556200},{"names":null,"sizeBytes":56556200},{"names":["lab.test/busybox:1"],"sizeBytes":2130599}]}}]}

        '
    headers:
      Audit-Id:
      - 7fb294cb-62e1-49bd-b82a-805fc6ee6829
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/api/v1/services?resourceVersion=0
  response:
    body:
      string: '{"kind":"ServiceList","apiVersion":"v1","metadata":{"resourceVersion":"200"},"items":[{"metadata":{"name":"kubernetes","namespace":"default","uid":"c8867a1d-fdab-460b-aeb4-1c57f8c8876d","resourceVersion":"200","creationTimestamp":"2026-12-25T14:52:06Z","labels":{"component":"apiserver","provider":"kubernetes"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-25T14:52:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:component":{},"f:provider":{}}},"f:spec":{"f:clusterIP":{},"f:internalTrafficPolicy":{},"f:ipFamilyPolicy":{},"f:ports":{".":{},"k:{\"port\":443,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:sessionAffinity":{},"f:type":{}}}}]},"spec":{"ports":[{"name":"https","protocol":"TCP","port":443,"targetPort":6443}],"clusterIP":"10.96.0.1","clusterIPs":["10.96.0.1"],"type":"ClusterIP","sessionAffinity":"None","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","internalTrafficPolicy":"Cluster"},"status":{"loadBalancer":{}}}]}

        '
    headers:
      Audit-Id:
      - 8612bcda-aed8-4bb5-a018-920816201f2b
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '1070'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/api/v1/pods?resourceVersion=0&fieldSelector=spec.nodeName%21%3D%2Cstatus.phase%21%3DRunning%2Cstatus.phase%21%3DSucceeded
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"519"},"items":[]}

        '
    headers:
      Audit-Id:
      - 5d0ce3f0-a5c1-44a0-b8bc-624fa616dc68
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '85'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations?resourceVersion=0
  response:
    body:
      string: '{"kind":"MutatingWebhookConfigurationList","apiVersion":"admissionregistration.k8s.io/v1","metadata":{"resourceVersion":"1"},"items":[]}

        '
    headers:
      Audit-Id:
      - 8c42642d-5277-4757-8959-928bd5cd3d9d
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '137'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/coordination.k8s.io/v1/namespaces/kube-system/leases?resourceVersion=0
  response:
    body:
      string: '{"kind":"LeaseList","apiVersion":"coordination.k8s.io/v1","metadata":{"resourceVersion":"537"},"items":[{"metadata":{"name":"apiserver-hbz46noag6fulempxd2cbk6bvq","namespace":"kube-system","uid":"541fbdf4-8dac-42b6-8bf8-cdab0cf775bc","resourceVersion":"532","creationTimestamp":"2026-12-25T14:52:03Z","labels":{"apiserver.kubernetes.io/identity":"kube-apiserver","kubernetes.io/hostname":"node1"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2026-12-25T14:53:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:apiserver.kubernetes.io/identity":{},"f:kubernetes.io/hostname":{}}},"f:spec":{"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"apiserver-hbz46noag6fulempxd2cbk6bvq_e56f1e77-3390-4ef5-a8f9-0580462bfacb","leaseDurationSeconds":3600,"renewTime":"2026-12-25T14:53:16.040557Z"}},{"metadata":{"name":"kube-scheduler","namespace":"kube-system","uid":"ba34a355-a25c-4f7d-a449-de915f25f1ec","resourceVersion":"537","creationTimestamp":"2026-12-25T14:52:10Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2026-12-25T14:53:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"node1_741e220c-7f85-4dcf-82d6-ebc12a9c15fe","leaseDurationSeconds":15,"acquireTime":"2026-12-25T14:52:10.363832Z","renewTime":"2026-12-25T14:53:21.124205Z","leaseTransitions":0}}]}

        '
    headers:
      Audit-Id:
      - 2493d160-caa2-4726-9cef-dfcc3924d293
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '1604'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/api/v1/namespaces/kube-system/endpoints?resourceVersion=0
  response:
    body:
      string: '{"kind":"EndpointsList","apiVersion":"v1","metadata":{"resourceVersion":"203"},"items":[]}

        '
    headers:
      Audit-Id:
      - b89f3f2b-0d38-43c8-bddd-4e8fbfc31d6d
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '91'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      Warning:
      - 299 - "v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice"
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - e1c078bd-4c8f-48b0-8273-3a802db6f78c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '654'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 636ef6fe-631b-47b3-8ef9-94ac3090ff50
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '655'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"nodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 4b3b72d0-5114-4569-a02a-aa34857d7108
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '655'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"nodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - a0371a43-370d-4a3b-98ea-22e4e769f96c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '656'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"namespaces"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - df72c08e-6b10-42cb-b742-dc0c79d98893
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '660'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"namespaces"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 99f2b6eb-2133-4edb-aab9-3ede33760416
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '661'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"services"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - e4840745-1e8d-4b4f-8203-d3bd269fbf47
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '658'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"services"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 13c9ba87-8f41-4e88-850a-e3d060ff4a6c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '659'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"replicationcontrollers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 8d696965-ae2e-4536-83ef-23123bb7badd
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '672'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"replicationcontrollers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - fec00900-6579-4ef6-be6e-ec50bb7ce05a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '673'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - ff1c9673-1faf-460f-a1b4-bb40f3adbd2c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '671'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 08db87eb-a8ea-4fce-b575-b816722c0d10
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '672'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 6279af8f-a2d4-4169-b389-850e06e4fdc1
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '676'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 3e870802-f124-49c1-a074-50888a46cc51
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '677'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"apps","resource":"replicasets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - b3475325-21e5-4d40-92b7-0853b59e12e3
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '689'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"apps","resource":"replicasets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 2c156cc2-bc40-47b5-b35d-b17862383b09
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '690'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"apps","resource":"statefulsets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 801d4403-de4a-4dbb-9dc9-6d3a90b242b6
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '690'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"apps","resource":"statefulsets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 11c6c288-7cce-4322-9474-fe69e38a58a1
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '691'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"policy","resource":"poddisruptionbudgets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - c288228a-78e5-4b4f-936c-23b8643cc195
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '700'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"policy","resource":"poddisruptionbudgets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 5b987086-0e4d-4233-9929-a3d5e7a290b1
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '701'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 1125603e-22eb-47eb-9409-316c0167ae75
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '706'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - d4b1ac10-f84c-46fb-9aa1-b9dc75c1ff1a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '707'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csinodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 3ffe9970-c99a-421b-ba2c-55c087f5f1d8
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '696'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csinodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 72f2f3e1-c721-4e3b-81a8-bae59cd4891c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csidrivers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 366fddd5-4220-4f43-b982-52920a1c8c0a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '698'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csidrivers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 979db1a6-8b02-48d2-a3f9-e802d2e76d22
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '699'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csistoragecapacities"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 53dfb1b4-e1eb-4130-bfa7-ca0935f7cbc3
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '708'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csistoragecapacities"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - e84ba246-23ad-4650-bb85-8450560fc017
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '709'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"volumeattachments"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 53316b03-61c0-4d9c-a95d-b4f75969f80c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '705'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"volumeattachments"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - ef837ee5-b48e-41b1-a4dc-758771e0bd02
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '706'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 10a73931-cdf1-46f3-a743-b3827e15ccd3
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '703'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - e8acb21d-a219-490b-be50-9d07b6391f28
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '704'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"resourceslices"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 0f72ec71-eca5-4b86-9e5a-b98743f9deb7
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '703'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceslices"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 32d9a743-0976-4d6b-a925-cb589b53e316
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '704'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"deviceclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 435a863a-d9ea-4acf-b469-20112eeab1fd
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '702'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"deviceclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 65c3483d-3356-48b7-ac86-9e2f35adadc6
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '703'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"devicetaintrules"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 256b5dce-dc23-422c-bf5f-be7dc5b8010a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '558'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"devicetaintrules"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 5f1572d4-0c87-45a6-a0c2-0bbee97dc093
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '559'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.x-k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 4fc323c9-cca0-4f56-a5bd-9a2560f9c8e1
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '555'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.x-k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 74b15be3-5fa0-4e60-bc55-0d7e7c7fbd83
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '556'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.sigs.k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - b95ff0eb-be4e-49e2-80cc-6ee2f97d0b50
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '558'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.sigs.k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 31186c4b-6751-49e4-a4d0-2d501473b4f2
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '559'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.x-k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - c745ca3b-b18b-4bef-b8c9-b71cbc6c4f89
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '559'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.x-k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - fefee602-f827-4647-83bf-5d251e4566c8
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '560'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.sigs.k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - cd5ae98d-8e19-4c22-a507-8816c2c5689b
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '562'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.sigs.k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 8fae482e-89a7-40ed-b042-a8ee2ab0ed69
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '563'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"delete","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 8c42d2c8-4c6d-40e0-ba18-77d3b9460bb5
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '656'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"pods","subresource":"binding"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 7146c179-7638-41e7-a92f-3efae7de9300
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '699'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"pods","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 2ec22d99-c312-4e33-a3f8-e349aa7cddab
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"pods","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 05d61a83-8579-4950-80c3-f228ce645dc0
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '698'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 96ba07bb-e5cb-49f5-9c97-e8d36c88787f
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '658'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 226242ee-1b6c-4f44-8b4a-a65ab08680da
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '657'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 24e40dc1-a77c-4124-bf17-2169f264772f
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '658'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - ac268cf2-7487-4625-b6c4-bad65a636d5a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '695'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 73b1bcc7-9571-451a-9fb8-1b70ec1ced99
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '694'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 56993754-262d-4e91-8035-d5179a5e7289
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '695'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 42d0563b-a8e6-4684-985a-7ee4d6f1a5bb
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '672'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 53dc93da-4e05-4931-aa4f-9ab6c332af17
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '673'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 947c554b-9adb-4ad0-b84b-259a33ff41e9
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '677'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 4e763daf-fdba-4b02-87ae-bca853e36400
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '678'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","group":"resource.k8s.io","resource":"resourceclaims","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 7415306a-4e48-43fa-b031-9cf259ff39df
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '746'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","group":"resource.k8s.io","resource":"resourceclaims","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - a9cdf862-5c09-4bb3-a72a-f99163ea7092
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '747'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"get","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 1ecfca9b-bdbb-4ea3-9e23-582d89d4ec75
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '804'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"list","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 85a8e616-8904-4106-809b-024ff2a7317d
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '805'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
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
    uri: https://127.0.0.1:45959/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T14:53:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"watch","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 6232b410-e58e-40d1-8631-fa43d88bdf28
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '806'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 14:53:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - 1376cc18-5a6a-41c3-b8a6-aefb2e5cdb8f
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 54fb65fc-c0e8-4d89-8779-e1cca10564af
    status:
      code: 201
      message: Created
version: 1
