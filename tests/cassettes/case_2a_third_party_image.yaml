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
    uri: https://127.0.0.1:56263/version
  response:
    body:
      string: "{\n  \"major\": \"1\",\n  \"minor\": \"21\",\n  \"gitVersion\": \"v1.21.2\",\n
        \ \"gitCommit\": \"092fbfbf53427de67cac1e9fa54aaa09a28371d7\",\n  \"gitTreeState\":
        \"archive\",\n  \"buildDate\": \"2021-06-16T20:09:01Z\",\n  \"goVersion\":
        \"go1.16.5\",\n  \"compiler\": \"gc\",\n  \"platform\": \"linux/amd64\"\n}"
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '265'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/apps/v1/deployments?resourceVersion=0
  response:
    body:
      string: '{"kind":"DeploymentList","apiVersion":"apps/v1","metadata":{"resourceVersion":"391"},"items":[{"metadata":{"name":"web","namespace":"shop","uid":"760fb3b1-9127-4ccd-800c-8d09c3eb3706","resourceVersion":"391","generation":1,"creationTimestamp":"2026-12-25T15:11:05Z","annotations":{"deployment.kubernetes.io/revision":"1","kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"shop\"},\"spec\":{\"replicas\":2,\"selector\":{\"matchLabels\":{\"app\":\"web\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\"lab.test/busybox:1\",\"name\":\"main\"}],\"schedulerName\":\"default-scheduler\",\"terminationGracePeriodSeconds\":1}}}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps/v1","time":"2026-12-25T15:11:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-25T15:11:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}}}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"web"}},"spec":{"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":2,"updatedReplicas":2,"unavailableReplicas":2,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2026-12-25T15:11:05Z","lastTransitionTime":"2026-12-25T15:11:05Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-25T15:11:06Z","lastTransitionTime":"2026-12-25T15:11:05Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"web-c5b5cb66d\" is progressing."}]}}]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:22 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/apps/v1/statefulsets?resourceVersion=0
  response:
    body:
      string: '{"kind":"StatefulSetList","apiVersion":"apps/v1","metadata":{"resourceVersion":"1"},"items":[]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '96'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/apps/v1/daemonsets?resourceVersion=0
  response:
    body:
      string: '{"kind":"DaemonSetList","apiVersion":"apps/v1","metadata":{"resourceVersion":"1"},"items":[]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '94'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/api/v1/namespaces/kube-system/pods?resourceVersion=0&labelSelector=%21pod-template-hash%2C%21controller-revision-hash
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"405"},"items":[{"metadata":{"name":"kube-scheduler-node1","namespace":"kube-system","uid":"3822a63a-0dd3-42e3-acca-93006f0efd9b","resourceVersion":"405","creationTimestamp":"2026-12-25T15:11:03Z","labels":{"component":"kube-scheduler","tier":"control-plane"},"annotations":{"kubernetes.io/config.hash":"a942d100e1c551ec34615a1125013a78","kubernetes.io/config.mirror":"a942d100e1c551ec34615a1125013a78","kubernetes.io/config.seen":"2026-12-25T15:10:50.276168158Z","kubernetes.io/config.source":"file","lab.test/written":"1798211450.2255294"},"ownerReferences":[{"apiVersion":"v1","kind":"Node","name":"node1","uid":"a79813c5-5a70-45c2-991a-abc6313bd0e4","controller":true}],"managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:11:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/config.hash":{},"f:kubernetes.io/config.mirror":{},"f:kubernetes.io/config.seen":{},"f:kubernetes.io/config.source":{},"f:lab.test/written":{}},"f:labels":{".":{},"f:component":{},"f:tier":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"a79813c5-5a70-45c2-991a-abc6313bd0e4\"}":{".":{},"f:apiVersion":{},"f:controller":{},"f:kind":{},"f:name":{},"f:uid":{}}}},"f:spec":{"f:containers":{"k:{\"name\":\"kube-scheduler\"}":{".":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:livenessProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:startupProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{},"f:volumeMounts":{".":{},"k:{\"mountPath\":\"/etc/kubernetes/scheduler.conf\"}":{".":{},"f:mountPath":{},"f:name":{},"f:readOnly":{}}}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:hostNetwork":{},"f:nodeName":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{},"f:tolerations":{},"f:volumes":{".":{},"k:{\"name\":\"kubeconfig\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:hostIP":{},"f:phase":{},"f:podIP":{},"f:podIPs":{".":{},"k:{\"ip\":\"10.200.0.1\"}":{".":{},"f:ip":{}}},"f:startTime":{}}}}]},"spec":{"volumes":[{"name":"kubeconfig","hostPath":{"path":"/etc/kubernetes/scheduler.conf","type":"FileOrCreate"}}],"containers":[{"name":"kube-scheduler","image":"docker.io/gocrane/crane-scheduler:0.0.20","command":["kube-scheduler","--authentication-kubeconfig=/etc/kubernetes/scheduler.conf","--authorization-kubeconfig=/etc/kubernetes/scheduler.conf","--bind-address=127.0.0.1","--kubeconfig=/etc/kubernetes/scheduler.conf","--leader-elect=true","--port=0"],"resources":{"requests":{"cpu":"100m"}},"volumeMounts":[{"name":"kubeconfig","readOnly":true,"mountPath":"/etc/kubernetes/scheduler.conf"}],"livenessProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":8},"startupProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":24},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node1","hostNetwork":true,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"operator":"Exists","effect":"NoExecute"}],"priorityClassName":"system-node-critical","priority":2000001000,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:10:35Z"},{"type":"Ready","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:11:03Z","reason":"ContainersNotReady","message":"containers
        with unready status: [kube-scheduler]"},{"type":"ContainersReady","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:11:03Z","reason":"ContainersNotReady","message":"containers
        with unready status: [kube-scheduler]"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:10:35Z"}],"hostIP":"10.200.0.1","podIP":"10.200.0.1","podIPs":[{"ip":"10.200.0.1"}],"startTime":"2026-12-25T15:10:35Z","containerStatuses":[{"name":"kube-scheduler","state":{"waiting":{"reason":"RunContainerError","message":"failed
        to create containerd task: failed to create shim task: OCI runtime create
        failed: runc create failed: unable to start container process: exec: \"kube-scheduler\":
        executable file not found in $PATH: unknown"}},"lastState":{"terminated":{"exitCode":128,"reason":"StartError","message":"failed
        to create containerd task: failed to create shim task: OCI runtime create
        failed: runc create failed: unable to start container process: exec: \"kube-scheduler\":
        executable file not found in $PATH: unknown","startedAt":"1970-01-01T00:00:00Z","finishedAt":"2026-12-25T15:11:22Z","containerID":"containerd://2e5d4284060cad3959d5edda6a11dd673508b431ed931df22ef713bcd35c1997"}},"ready":false,"restartCount":2,"image":"docker.io/gocrane/crane-scheduler:0.0.20","imageID":"sha256:baa428e06cb67d7d6ce6bf5c55d1f473e80333cc5e476b66577e5fd2d1b5be79","containerID":"containerd://2e5d4284060cad3959d5edda6a11dd673508b431ed931df22ef713bcd35c1997","started":false}],"qosClass":"Burstable"}}]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:22 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/api/v1/namespaces/openshift-kube-scheduler/pods?resourceVersion=0&labelSelector=%21pod-template-hash%2C%21controller-revision-hash
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"405"},"items":[]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '85'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:22 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/api/v1/pods?resourceVersion=0&labelSelector=component+in+%28scheduler%2Ckube-scheduler%29%2C%21pod-template-hash%2C%21controller-revision-hash
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"405"},"items":[{"metadata":{"name":"kube-scheduler-node1","namespace":"kube-system","uid":"3822a63a-0dd3-42e3-acca-93006f0efd9b","resourceVersion":"405","creationTimestamp":"2026-12-25T15:11:03Z","labels":{"component":"kube-scheduler","tier":"control-plane"},"annotations":{"kubernetes.io/config.hash":"a942d100e1c551ec34615a1125013a78","kubernetes.io/config.mirror":"a942d100e1c551ec34615a1125013a78","kubernetes.io/config.seen":"2026-12-25T15:10:50.276168158Z","kubernetes.io/config.source":"file","lab.test/written":"1798211450.2255294"},"ownerReferences":[{"apiVersion":"v1","kind":"Node","name":"node1","uid":"a79813c5-5a70-45c2-991a-abc6313bd0e4","controller":true}],"managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:11:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/config.hash":{},"f:kubernetes.io/config.mirror":{},"f:kubernetes.io/config.seen":{},"f:kubernetes.io/config.source":{},"f:lab.test/written":{}},"f:labels":{".":{},"f:component":{},"f:tier":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"a79813c5-5a70-45c2-991a-abc6313bd0e4\"}":{".":{},"f:apiVersion":{},"f:controller":{},"f:kind":{},"f:name":{},"f:uid":{}}}},"f:spec":{"f:containers":{"k:{\"name\":\"kube-scheduler\"}":{".":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:livenessProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:startupProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{},"f:volumeMounts":{".":{},"k:{\"mountPath\":\"/etc/kubernetes/scheduler.conf\"}":{".":{},"f:mountPath":{},"f:name":{},"f:readOnly":{}}}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:hostNetwork":{},"f:nodeName":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{},"f:tolerations":{},"f:volumes":{".":{},"k:{\"name\":\"kubeconfig\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:hostIP":{},"f:phase":{},"f:podIP":{},"f:podIPs":{".":{},"k:{\"ip\":\"10.200.0.1\"}":{".":{},"f:ip":{}}},"f:startTime":{}}}}]},"spec":{"volumes":[{"name":"kubeconfig","hostPath":{"path":"/etc/kubernetes/scheduler.conf","type":"FileOrCreate"}}],"containers":[{"name":"kube-scheduler","image":"docker.io/gocrane/crane-scheduler:0.0.20","command":["kube-scheduler","--authentication-kubeconfig=/etc/kubernetes/scheduler.conf","--authorization-kubeconfig=/etc/kubernetes/scheduler.conf","--bind-address=127.0.0.1","--kubeconfig=/etc/kubernetes/scheduler.conf","--leader-elect=true","--port=0"],"resources":{"requests":{"cpu":"100m"}},"volumeMounts":[{"name":"kubeconfig","readOnly":true,"mountPath":"/etc/kubernetes/scheduler.conf"}],"livenessProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":8},"startupProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":24},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node1","hostNetwork":true,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"operator":"Exists","effect":"NoExecute"}],"priorityClassName":"system-node-critical","priority":2000001000,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:10:35Z"},{"type":"Ready","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:11:03Z","reason":"ContainersNotReady","message":"containers
        with unready status: [kube-scheduler]"},{"type":"ContainersReady","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:11:03Z","reason":"ContainersNotReady","message":"containers
        with unready status: [kube-scheduler]"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:10:35Z"}],"hostIP":"10.200.0.1","podIP":"10.200.0.1","podIPs":[{"ip":"10.200.0.1"}],"startTime":"2026-12-25T15:10:35Z","containerStatuses":[{"name":"kube-scheduler","state":{"waiting":{"reason":"RunContainerError","message":"failed
        to create containerd task: failed to create shim task: OCI runtime create
        failed: runc create failed: unable to start container process: exec: \"kube-scheduler\":
        executable file not found in $PATH: unknown"}},"lastState":{"terminated":{"exitCode":128,"reason":"StartError","message":"failed
        to create containerd task: failed to create shim task: OCI runtime create
        failed: runc create failed: unable to start container process: exec: \"kube-scheduler\":
        executable file not found in $PATH: unknown","startedAt":"1970-01-01T00:00:00Z","finishedAt":"2026-12-25T15:11:22Z","containerID":"containerd://2e5d4284060cad3959d5edda6a11dd673508b431ed931df22ef713bcd35c1997"}},"ready":false,"restartCount":2,"image":"docker.io/gocrane/crane-scheduler:0.0.20","imageID":"sha256:baa428e06cb67d7d6ce6bf5c55d1f473e80333cc5e476b66577e5fd2d1b5be79","containerID":"containerd://2e5d4284060cad3959d5edda6a11dd673508b431ed931df22ef713bcd35c1997","started":false}],"qosClass":"Burstable"}}]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:22 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/api/v1/pods?resourceVersion=0&fieldSelector=spec.nodeName%3D%2Cstatus.phase%3DPending
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"405"},"items":[{"metadata":{"name":"web-c5b5cb66d-89thc","generateName":"web-c5b5cb66d-","namespace":"shop","uid":"f7eaf718-5a8e-47da-a234-dabe96e562c6","resourceVersion":"384","creationTimestamp":"2026-12-25T15:11:05Z","labels":{"app":"web","pod-template-hash":"c5b5cb66d"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"ReplicaSet","name":"web-c5b5cb66d","uid":"985c7a33-b34b-4852-b22b-669aa1499f1d","controller":true,"blockOwnerDeletion":true}],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:11:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:pod-template-hash":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"985c7a33-b34b-4852-b22b-669aa1499f1d\"}":{".":{},"f:apiVersion":{},"f:blockOwnerDeletion":{},"f:controller":{},"f:kind":{},"f:name":{},"f:uid":{}}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"volumes":[{"name":"kube-api-access-hktlx","projected":{"sources":[{"serviceAccountToken":{"expirationSeconds":3607,"path":"token"}},{"configMap":{"name":"kube-root-ca.crt","items":[{"key":"ca.crt","path":"ca.crt"}]}},{"downwardAPI":{"items":[{"path":"namespace","fieldRef":{"apiVersion":"v1","fieldPath":"metadata.namespace"}}]}}],"defaultMode":420}}],"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"volumeMounts":[{"name":"kube-api-access-hktlx","readOnly":true,"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","serviceAccountName":"default","serviceAccount":"default","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Pending","qosClass":"BestEffort"}},{"metadata":{"name":"web-c5b5cb66d-hhswx","generateName":"web-c5b5cb66d-","namespace":"shop","uid":"9678682f-7253-456c-9ef0-19b88a2899c7","resourceVersion":"387","creationTimestamp":"2026-12-25T15:11:05Z","labels":{"app":"web","pod-template-hash":"c5b5cb66d"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"ReplicaSet","name":"web-c5b5cb66d","uid":"985c7a33-b34b-4852-b22b-669aa1499f1d","controller":true,"blockOwnerDeletion":true}],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:11:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:pod-template-hash":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"985c7a33-b34b-4852-b22b-669aa1499f1d\"}":{".":{},"f:apiVersion":{},"f:blockOwnerDeletion":{},"f:controller":{},"f:kind":{},"f:name":{},"f:uid":{}}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"volumes":[{"name":"kube-api-access-lms2p","projected":{"sources":[{"serviceAccountToken":{"expirationSeconds":3607,"path":"token"}},{"configMap":{"name":"kube-root-ca.crt","items":[{"key":"ca.crt","path":"ca.crt"}]}},{"downwardAPI":{"items":[{"path":"namespace","fieldRef":{"apiVersion":"v1","fieldPath":"metadata.namespace"}}]}}],"defaultMode":420}}],"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"volumeMounts":[{"name":"kube-api-access-lms2p","readOnly":true,"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","serviceAccountName":"default","serviceAccount":"default","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Pending","qosClass":"BestEffort"}}]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:22 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/api/v1/namespaces/kube-system/pods/kube-scheduler-node1/log?container=kube-scheduler&timestamps=true&limitBytes=1048576&tailLines=500
  response:
    body:
      string: ''
    headers:
      Cache-Control:
      - no-cache, private
      Content-Type:
      - text/plain
      Date:
      - Fri, 25 Dec 2026 15:11:22 GMT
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
    uri: https://127.0.0.1:56263/api/v1/namespaces/kube-system/pods/kube-scheduler-node1/log?container=kube-scheduler&timestamps=true&previous=true&limitBytes=1048576&tailLines=500
  response:
    body:
      string: ''
    headers:
      Cache-Control:
      - no-cache, private
      Content-Type:
      - text/plain
      Date:
      - Fri, 25 Dec 2026 15:11:22 GMT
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
    uri: https://127.0.0.1:56263/api/v1/namespaces/kube-system/events?limit=500&fieldSelector=involvedObject.kind%3DPod%2Ctype%3DWarning
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"405"},"items":[{"metadata":{"name":"kube-scheduler-node1.18f487ccc45a1e4d","namespace":"kube-system","uid":"ea2a58de-700e-4347-86d2-274e993ea32b","resourceVersion":"403","creationTimestamp":"2026-12-25T15:11:04Z","managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:11:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{"f:apiVersion":{},"f:fieldPath":{},"f:kind":{},"f:name":{},"f:namespace":{},"f:uid":{}},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:source":{"f:component":{},"f:host":{}},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"kube-system","name":"kube-scheduler-node1","uid":"a942d100e1c551ec34615a1125013a78","apiVersion":"v1","fieldPath":"spec.containers{kube-scheduler}"},"reason":"Failed","message":"Error:
        failed to create containerd task: failed to create shim task: OCI runtime
        create failed: runc create failed: unable to start container process: exec:
        \"kube-scheduler\": executable file not found in $PATH: unknown","source":{"component":"kubelet","host":"node1"},"firstTimestamp":"2026-12-25T15:11:04Z","lastTimestamp":"2026-12-25T15:11:22Z","count":3,"type":"Warning","eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"kube-scheduler-node1.18f487cd10fe1ae0","namespace":"kube-system","uid":"8eac658a-778f-4a8a-8edf-f0b663330690","resourceVersion":"404","creationTimestamp":"2026-12-25T15:11:06Z","managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:11:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{"f:apiVersion":{},"f:fieldPath":{},"f:kind":{},"f:name":{},"f:namespace":{},"f:uid":{}},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:source":{"f:component":{},"f:host":{}},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"kube-system","name":"kube-scheduler-node1","uid":"a942d100e1c551ec34615a1125013a78","apiVersion":"v1","fieldPath":"spec.containers{kube-scheduler}"},"reason":"BackOff","message":"Back-off
        restarting failed container","source":{"component":"kubelet","host":"node1"},"firstTimestamp":"2026-12-25T15:11:06Z","lastTimestamp":"2026-12-25T15:11:22Z","count":5,"type":"Warning","eventTime":null,"reportingComponent":"","reportingInstance":""}]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:22 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/kube-scheduler
  response:
    body:
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"kube-scheduler","namespace":"kube-system","uid":"2baa32ca-4415-4314-95b2-67739db5b303","resourceVersion":"362","creationTimestamp":"2026-12-25T15:10:37Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2026-12-25T15:10:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"node1_2947f73e-7d6c-4103-8120-14720054fb62","leaseDurationSeconds":15,"acquireTime":"2026-12-25T15:10:37.431083Z","renewTime":"2026-12-25T15:10:49.540452Z","leaseTransitions":0}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '728'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/api/v1/namespaces/kube-system/events?limit=500&fieldSelector=reason%3DLeaderElection
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"405"},"items":[{"metadata":{"name":"kube-scheduler.18f487c667b4f327","namespace":"kube-system","uid":"be084260-429f-413c-93ec-85054b0d8674","resourceVersion":"339","creationTimestamp":"2026-12-25T15:10:37Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:10:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{"f:apiVersion":{},"f:kind":{},"f:name":{},"f:namespace":{},"f:resourceVersion":{},"f:uid":{}},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Lease","namespace":"kube-system","name":"kube-scheduler","uid":"2baa32ca-4415-4314-95b2-67739db5b303","apiVersion":"coordination.k8s.io/v1","resourceVersion":"338"},"reason":"LeaderElection","message":"node1_2947f73e-7d6c-4103-8120-14720054fb62
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T15:10:37Z","lastTimestamp":"2026-12-25T15:10:37Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""}]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '1172'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis
  response:
    body:
      string: '{"kind":"APIGroupList","apiVersion":"v1","groups":[{"name":"apiregistration.k8s.io","versions":[{"groupVersion":"apiregistration.k8s.io/v1","version":"v1"},{"groupVersion":"apiregistration.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"apiregistration.k8s.io/v1","version":"v1"}},{"name":"apps","versions":[{"groupVersion":"apps/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apps/v1","version":"v1"}},{"name":"events.k8s.io","versions":[{"groupVersion":"events.k8s.io/v1","version":"v1"},{"groupVersion":"events.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"events.k8s.io/v1","version":"v1"}},{"name":"authentication.k8s.io","versions":[{"groupVersion":"authentication.k8s.io/v1","version":"v1"},{"groupVersion":"authentication.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"authentication.k8s.io/v1","version":"v1"}},{"name":"authorization.k8s.io","versions":[{"groupVersion":"authorization.k8s.io/v1","version":"v1"},{"groupVersion":"authorization.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"authorization.k8s.io/v1","version":"v1"}},{"name":"autoscaling","versions":[{"groupVersion":"autoscaling/v1","version":"v1"},{"groupVersion":"autoscaling/v2beta1","version":"v2beta1"},{"groupVersion":"autoscaling/v2beta2","version":"v2beta2"}],"preferredVersion":{"groupVersion":"autoscaling/v1","version":"v1"}},{"name":"batch","versions":[{"groupVersion":"batch/v1","version":"v1"},{"groupVersion":"batch/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"batch/v1","version":"v1"}},{"name":"certificates.k8s.io","versions":[{"groupVersion":"certificates.k8s.io/v1","version":"v1"},{"groupVersion":"certificates.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"certificates.k8s.io/v1","version":"v1"}},{"name":"networking.k8s.io","versions":[{"groupVersion":"networking.k8s.io/v1","version":"v1"},{"groupVersion":"networking.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"networking.k8s.io/v1","version":"v1"}},{"name":"extensions","versions":[{"groupVersion":"extensions/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"extensions/v1beta1","version":"v1beta1"}},{"name":"policy","versions":[{"groupVersion":"policy/v1","version":"v1"},{"groupVersion":"policy/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"policy/v1","version":"v1"}},{"name":"rbac.authorization.k8s.io","versions":[{"groupVersion":"rbac.authorization.k8s.io/v1","version":"v1"},{"groupVersion":"rbac.authorization.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"rbac.authorization.k8s.io/v1","version":"v1"}},{"name":"storage.k8s.io","versions":[{"groupVersion":"storage.k8s.io/v1","version":"v1"},{"groupVersion":"storage.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"storage.k8s.io/v1","version":"v1"}},{"name":"admissionregistration.k8s.io","versions":[{"groupVersion":"admissionregistration.k8s.io/v1","version":"v1"},{"groupVersion":"admissionregistration.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"admissionregistration.k8s.io/v1","version":"v1"}},{"name":"apiextensions.k8s.io","versions":[{"groupVersion":"apiextensions.k8s.io/v1","version":"v1"},{"groupVersion":"apiextensions.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"apiextensions.k8s.io/v1","version":"v1"}},{"name":"scheduling.k8s.io","versions":[{"groupVersion":"scheduling.k8s.io/v1","version":"v1"},{"groupVersion":"scheduling.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"scheduling.k8s.io/v1","version":"v1"}},{"name":"coordination.k8s.io","versions":[{"groupVersion":"coordination.k8s.io/v1","version":"v1"},{"groupVersion":"coordination.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"coordination.k8s.io/v1","version":"v1"}},{"name":"node.k8s.io","versions":[{"groupVersion":"node.k8s.io/v1","version":"v1"},{"groupVersion":"node.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"node.k8s.io/v1","version":"v1"}},{"name":"discovery.k8s.io","versions":[{"groupVersion":"discovery.k8s.io/v1","version":"v1"},{"groupVersion":"discovery.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"discovery.k8s.io/v1","version":"v1"}},{"name":"flowcontrol.apiserver.k8s.io","versions":[{"groupVersion":"flowcontrol.apiserver.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"flowcontrol.apiserver.k8s.io/v1beta1","version":"v1beta1"}}]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/api/v1/pods?resourceVersion=0&fieldSelector=spec.nodeName%21%3D%2Cstatus.phase%21%3DRunning%2Cstatus.phase%21%3DSucceeded
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"405"},"items":[]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '85'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/api/v1/events?limit=500&fieldSelector=reason%3DFailedCreate
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"405"},"items":[]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '87'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/api/v1/nodes?resourceVersion=0
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"383"},"items":[{"metadata":{"name":"node1","uid":"a79813c5-5a70-45c2-991a-abc6313bd0e4","resourceVersion":"383","creationTimestamp":"2026-12-25T15:10:35Z","labels":{"beta.kubernetes.io/arch":"amd64","beta.kubernetes.io/os":"linux","kubernetes.io/arch":"amd64","kubernetes.io/hostname":"node1","kubernetes.io/os":"linux"},"annotations":{"node.alpha.kubernetes.io/ttl":"0","volumes.kubernetes.io/controller-managed-attach-detach":"true"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:10:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:11:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:volumes.kubernetes.io/controller-managed-attach-detach":{}},"f:labels":{".":{},"f:beta.kubernetes.io/arch":{},"f:beta.kubernetes.io/os":{},"f:kubernetes.io/arch":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}},"f:status":{"f:allocatable":{"f:ephemeral-storage":{}},"f:capacity":{"f:ephemeral-storage":{}},"f:conditions":{"k:{\"type\":\"DiskPressure\"}":{"f:lastHeartbeatTime":{}},"k:{\"type\":\"MemoryPressure\"}":{"f:lastHeartbeatTime":{}},"k:{\"type\":\"PIDPressure\"}":{"f:lastHeartbeatTime":{}},"k:{\"type\":\"Ready\"}":{"f:lastHeartbeatTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{}}},"f:images":{}}}}]},"spec":{},"status":{"capacity":{"cpu":"2","ephemeral-storage":"264212084Ki","hugepages-1Gi":"0","hugepages-2Mi":"0","memory":"24681188Ki","pods":"110"},"allocatable":{"cpu":"2","ephemeral-storage":"264212084Ki","hugepages-1Gi":"0","hugepages-2Mi":"0","memory":"24681188Ki","pods":"110"},"conditions":[{"type":"MemoryPressure","status":"False","lastHeartbeatTime":"2026-12-25T15:11:05Z","lastTransitionTime":"2026-12-25T15:10:35Z","reason":"KubeletHasSufficientMemory","message":"kubelet
        has sufficient memory available"},{"type":"DiskPressure","status":"False","lastHeartbeatTime":"2026-12-25T15:11:05Z","lastTransitionTime":"2026-12-25T15:10:35Z","reason":"KubeletHasNoDiskPressure","message":"kubelet
        has no disk pressure"},{"type":"PIDPressure","status":"False","lastHeartbeatTime":"2026-12-25T15:11:05Z","lastTransitionTime":"2026-12-25T15:10:35Z","reason":"KubeletHasSufficientPID","message":"kubelet
        has sufficient PID available"},{"type":"Ready","status":"True","lastHeartbeatTime":"2026-12-25T15:11:05Z","lastTransitionTime":"2026-12-25T15:10:45Z","reason":"KubeletReady","message":"kubelet
        is posting ready status"}],"addresses":[{"type":"InternalIP","address":"10.200.0.1"},{"type":"Hostname","address":"node1"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":10250}},"nodeInfo":{"machineID":"3d1219c7c4c5404aaa1f6d2a48adfda4","systemUUID":"3d1219c7c4c5404aaa1f6d2a48adfda4","bootID":"b3f890d3-9a74-45cc-91b3-7a3cbdce336d","kernelVersion":"7.3.0-fc-v793","osImage":"Debian
        GNU/Linux 12 (bookworm)","containerRuntimeVersion":"containerd://1.6.20","kubeletVersion":"v1.21.2","kubeProxyVersion":"v1.21.2","operatingSystem":"linux","architecture":"amd64"},"images":[{"names":["registry.k8s.io/kube-scheduler:v1.21.2"],"sizeBytes":49582760},{"names":["docker.io/gocrane/crane-scheduler:0.0.20"],"sizeBytes":49582760},{"names":["lab.test/busybox:1"],"sizeBytes":2130599}]}}]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/api/v1/services?resourceVersion=0
  response:
    body:
      string: '{"kind":"ServiceList","apiVersion":"v1","metadata":{"resourceVersion":"207"},"items":[{"metadata":{"name":"kubernetes","namespace":"default","uid":"c59e819a-30ff-407d-a386-98fc0723c463","resourceVersion":"207","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"component":"apiserver","provider":"kubernetes"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:component":{},"f:provider":{}}},"f:spec":{"f:clusterIP":{},"f:ipFamilyPolicy":{},"f:ports":{".":{},"k:{\"port\":443,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:sessionAffinity":{},"f:type":{}}}}]},"spec":{"ports":[{"name":"https","protocol":"TCP","port":443,"targetPort":6443}],"clusterIP":"10.96.0.1","clusterIPs":["10.96.0.1"],"type":"ClusterIP","sessionAffinity":"None","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack"},"status":{"loadBalancer":{}}}]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '1007'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/rbac.authorization.k8s.io/v1/clusterrolebindings?resourceVersion=0
  response:
    body:
      string: '{"kind":"ClusterRoleBindingList","apiVersion":"rbac.authorization.k8s.io/v1","metadata":{"resourceVersion":"190"},"items":[{"metadata":{"name":"system:controller:service-controller","uid":"39b27c9e-3bd0-4533-adbe-581758bbb29d","resourceVersion":"183","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"service-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:service-controller"}},{"metadata":{"name":"system:controller:ttl-controller","uid":"a12699f5-ba89-4fdc-acb1-eb64b9cad023","resourceVersion":"185","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ttl-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ttl-controller"}},{"metadata":{"name":"system:controller:ttl-after-finished-controller","uid":"a57b8c79-de0c-451f-8e65-4655f45e0d31","resourceVersion":"189","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ttl-after-finished-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ttl-after-finished-controller"}},{"metadata":{"name":"system:monitoring","uid":"200cc50f-0aef-4613-8c7e-03277dd7e905","resourceVersion":"148","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:monitoring"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:monitoring"}},{"metadata":{"name":"system:discovery","uid":"c7cdb364-75e0-496e-a45b-5fd162f63eb0","resourceVersion":"149","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:discovery"}},{"metadata":{"name":"system:basic-user","uid":"5554b973-c776-49a5-96fa-36445f27daef","resourceVersion":"150","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:basic-user"}},{"metadata":{"name":"system:node-proxier","uid":"7d01dda4-bc80-44f4-ba54-f83033fe93a3","resourceVersion":"152","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-proxy"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:node-proxier"}},{"metadata":{"name":"system:kube-scheduler","uid":"72731a06-d217-4c26-b13a-566e00a9861c","resourceVersion":"155","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-scheduler"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-scheduler"}},{"metadata":{"name":"system:controller:disruption-controller","uid":"fcd7756c-7dca-465e-84c4-deef70f767a9","resourceVersion":"165","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"disruption-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:disruption-controller"}},{"metadata":{"name":"system:controller:replicaset-controller","uid":"2c187e9e-69a1-42f1-9c3e-067d37a17b7c","resourceVersion":"178","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"replicaset-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:replicaset-controller"}},{"metadata":{"name":"system:public-info-viewer","uid":"c0ecc4fb-8552-4915-a2e2-93fbf7ee68e4","resourceVersion":"151","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"},{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:unauthenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:public-info-viewer"}},{"metadata":{"name":"system:controller:expand-controller","uid":"2970ec40-e37c-43d0-9ebe-ba5395e00ca4","resourceVersion":"169","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"expand-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:expand-controller"}},{"metadata":{"name":"system:controller:horizontal-pod-autoscaler","uid":"41204e15-a10c-42e0-b782-d627f29c00ae","resourceVersion":"172","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"horizontal-pod-autoscaler","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:horizontal-pod-autoscaler"}},{"metadata":{"name":"system:controller:namespace-controller","uid":"20ab7dda-6035-4196-9773-99b88b415487","resourceVersion":"174","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"namespace-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:namespace-controller"}},{"metadata":{"name":"system:controller:node-controller","uid":"2c5d947f-f2b9-42c7-8a55-d05d57ef5ca3","resourceVersion":"175","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"node-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:node-controller"}},{"metadata":{"name":"system:controller:pod-garbage-collector","uid":"c28bcfa1-d79b-4b5a-b938-2433779aae13","resourceVersion":"177","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pod-garbage-collector","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pod-garbage-collector"}},{"metadata":{"name":"system:controller:replication-controller","uid":"c33bbb5a-b356-450f-8c7b-78132f7ba664","resourceVersion":"179","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"replication-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:replication-controller"}},{"metadata":{"name":"cluster-admin","uid":"da2aca21-8f8a-4f48-9113-a1c2c7c3368b","resourceVersion":"147","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:masters"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"cluster-admin"}},{"metadata":{"name":"system:controller:attachdetach-controller","uid":"03460001-c068-4fb8-bae4-c9e06b3362ff","resourceVersion":"160","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"attachdetach-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:attachdetach-controller"}},{"metadata":{"name":"system:controller:clusterrole-aggregation-controller","uid":"c8435754-26da-4eb2-a8e1-899927f01b34","resourceVersion":"161","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"clusterrole-aggregation-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:clusterrole-aggregation-controller"}},{"metadata":{"name":"system:controller:ephemeral-volume-controller","uid":"d15ac669-f3ea-47f4-ad7d-176738cbc121","resourceVersion":"170","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ephemeral-volume-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ephemeral-volume-controller"}},{"metadata":{"name":"system:controller:service-account-controller","uid":"10fda0ac-a826-4a22-9dff-5a93f0748d32","resourceVersion":"182","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"service-account-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:service-account-controller"}},{"metadata":{"name":"system:service-account-issuer-discovery","uid":"7a869486-3472-42b8-95aa-8ea9b966ca93","resourceVersion":"159","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:serviceaccounts"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:service-account-issuer-discovery"}},{"metadata":{"name":"system:controller:cronjob-controller","uid":"34f1d869-fcde-4022-aced-33f18f3a597f","resourceVersion":"162","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"cronjob-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:cronjob-controller"}},{"metadata":{"name":"system:controller:generic-garbage-collector","uid":"8f1079c4-e44d-4241-88cb-dc8f565017ca","resourceVersion":"171","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"generic-garbage-collector","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:generic-garbage-collector"}},{"metadata":{"name":"system:controller:job-controller","uid":"f1ef9b8e-5e14-4fc6-a29f-43cf315eb477","resourceVersion":"173","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"job-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:job-controller"}},{"metadata":{"name":"system:controller:statefulset-controller","uid":"6934cd7e-2653-406b-a1df-6e3bdc21ba74","resourceVersion":"184","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"statefulset-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:statefulset-controller"}},{"metadata":{"name":"system:controller:certificate-controller","uid":"e00b66ec-c5ba-412e-9398-5cb0ef60126e","resourceVersion":"186","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"certificate-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:certificate-controller"}},{"metadata":{"name":"system:controller:root-ca-cert-publisher","uid":"78df5723-8695-47f6-97e9-8cefeec50e0e","resourceVersion":"190","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"root-ca-cert-publisher","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:root-ca-cert-publisher"}},{"metadata":{"name":"system:kube-dns","uid":"2f903301-ad42-4043-a2e6-f01202827670","resourceVersion":"154","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"kube-dns","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-dns"}},{"metadata":{"name":"apiserver-to-kubelet","uid":"65b5ed50-59be-4f19-a1fe-72591cdad0ce","resourceVersion":"157","creationTimestamp":"2026-12-25T15:10:23Z","managedFields":[{"manager":"kubectl-create","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"kube-apiserver-kubelet-client"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kubelet-api-admin"}},{"metadata":{"name":"system:node","uid":"b0197a4b-b377-45b8-a7ad-ba1b8c319a8f","resourceVersion":"158","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}}}}]},"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:node"}},{"metadata":{"name":"system:controller:deployment-controller","uid":"8212fc82-0726-4d83-8ab2-5b8b0e0702fc","resourceVersion":"164","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"deployment-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:deployment-controller"}},{"metadata":{"name":"system:controller:resourcequota-controller","uid":"65da25ab-4db0-43ac-8eef-f6dd876ee602","resourceVersion":"180","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"resourcequota-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:resourcequota-controller"}},{"metadata":{"name":"system:controller:daemon-set-controller","uid":"f58529cb-dab8-427f-86b8-9cb1a62bec06","resourceVersion":"163","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"daemon-set-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:daemon-set-controller"}},{"metadata":{"name":"system:controller:persistent-volume-binder","uid":"30d8c341-b243-4aee-84f2-a59e2679f5ee","resourceVersion":"176","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"persistent-volume-binder","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:persistent-volume-binder"}},{"metadata":{"name":"system:controller:route-controller","uid":"37acbdb5-b7ba-47c0-b28b-859841c02d9b","resourceVersion":"181","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"route-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:route-controller"}},{"metadata":{"name":"system:controller:pvc-protection-controller","uid":"f01cd7e8-7cd1-42c6-9925-d2ba281725b0","resourceVersion":"187","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pvc-protection-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pvc-protection-controller"}},{"metadata":{"name":"system:kube-controller-manager","uid":"e5a0ac1b-2d05-4a3e-8cb5-e893caf8679c","resourceVersion":"153","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-controller-manager"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-controller-manager"}},{"metadata":{"name":"system:volume-scheduler","uid":"61382bbc-64dd-422c-94ce-9bc2be228116","resourceVersion":"156","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-scheduler"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:volume-scheduler"}},{"metadata":{"name":"system:controller:endpoint-controller","uid":"6b00c127-0a28-4c79-a593-9ef5610d2112","resourceVersion":"166","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpoint-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpoint-controller"}},{"metadata":{"name":"system:controller:endpointslice-controller","uid":"f1fdc201-8077-449c-9815-b34c61c28c5d","resourceVersion":"167","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpointslice-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpointslice-controller"}},{"metadata":{"name":"system:controller:endpointslicemirroring-controller","uid":"485afa8e-ed63-4962-9dd8-541abca1f224","resourceVersion":"168","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpointslicemirroring-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpointslicemirroring-controller"}},{"metadata":{"name":"system:controller:pv-protection-controller","uid":"876794a0-9979-464f-99a9-a4b7b9b4a6a3","resourceVersion":"188","creationTimestamp":"2026-12-25T15:10:23Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:10:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{"f:apiGroup":{},"f:kind":{},"f:name":{}},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pv-protection-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pv-protection-controller"}}]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      Transfer-Encoding:
      - chunked
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations?resourceVersion=0
  response:
    body:
      string: '{"kind":"MutatingWebhookConfigurationList","apiVersion":"admissionregistration.k8s.io/v1","metadata":{"resourceVersion":"1"},"items":[]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '137'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/coordination.k8s.io/v1/namespaces/kube-system/leases?resourceVersion=0
  response:
    body:
      string: '{"kind":"LeaseList","apiVersion":"coordination.k8s.io/v1","metadata":{"resourceVersion":"400"},"items":[{"metadata":{"name":"kube-scheduler","namespace":"kube-system","uid":"2baa32ca-4415-4314-95b2-67739db5b303","resourceVersion":"362","creationTimestamp":"2026-12-25T15:10:37Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2026-12-25T15:10:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"node1_2947f73e-7d6c-4103-8120-14720054fb62","leaseDurationSeconds":15,"acquireTime":"2026-12-25T15:10:37.431083Z","renewTime":"2026-12-25T15:10:49.540452Z","leaseTransitions":0}}]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '781'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/api/v1/namespaces/kube-system/endpoints?resourceVersion=0
  response:
    body:
      string: '{"kind":"EndpointsList","apiVersion":"v1","metadata":{"resourceVersion":"209"},"items":[]}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '91'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '679'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '680'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"nodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '680'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"nodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '681'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"namespaces"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '685'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"namespaces"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '686'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"services"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '683'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"services"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '684'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"replicationcontrollers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"replicationcontrollers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '698'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '692'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '701'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '698'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"apps","resource":"replicasets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '714'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"apps","resource":"replicasets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '715'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"apps","resource":"statefulsets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '715'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"apps","resource":"statefulsets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '716'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"policy","resource":"poddisruptionbudgets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '725'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"policy","resource":"poddisruptionbudgets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '726'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '731'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '732'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csinodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '721'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csinodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '722'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csidrivers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '723'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csidrivers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '724'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csistoragecapacities"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '733'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csistoragecapacities"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '734'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"volumeattachments"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '583'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"volumeattachments"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '582'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"resourceslices"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceslices"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '582'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"deviceclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '580'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"deviceclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"devicetaintrules"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '583'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"devicetaintrules"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.x-k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '580'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.x-k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.sigs.k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '583'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.sigs.k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.x-k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.x-k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '585'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.sigs.k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '587'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.sigs.k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '588'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"delete","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '681'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:23 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"pods","subresource":"binding"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '724'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"pods","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '722'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"pods","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '723'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '683'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '682'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '683'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '720'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '719'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '720'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '698'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '702'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '703'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","group":"resource.k8s.io","resource":"resourceclaims","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '624'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","group":"resource.k8s.io","resource":"resourceclaims","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '625'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"get","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '829'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"list","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '830'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"watch","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '831'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"get","group":"coordination.k8s.io","resource":"leases","name":"kube-scheduler"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '802'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/subjectaccessreviews
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"update","group":"coordination.k8s.io","resource":"leases","name":"kube-scheduler"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '805'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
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
    uri: https://127.0.0.1:56263/apis/authorization.k8s.io/v1/selfsubjectaccessreviews
  response:
    body:
      string: '{"kind":"SelfSubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:11:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"nodes"}},"status":{"allowed":true}}

        '
    headers:
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '446'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:11:24 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - ff4dcd2a-5104-4d02-a544-8f1049758435
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - a5f623c4-d605-4849-843a-d522a3454081
    status:
      code: 201
      message: Created
version: 1
