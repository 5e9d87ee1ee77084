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
      - cbe6cf3d-fbc3-4177-bb4c-f38aa6b49fe9
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '265'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"DeploymentList","apiVersion":"apps/v1","metadata":{"resourceVersion":"722"},"items":[{"metadata":{"name":"web","namespace":"shop","uid":"0524d222-e6ab-46ce-ac07-cff67272d40a","resourceVersion":"722","generation":1,"creationTimestamp":"2026-12-25T15:22:35Z","annotations":{"deployment.kubernetes.io/revision":"1","kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"shop\"},\"spec\":{\"replicas\":2,\"selector\":{\"matchLabels\":{\"app\":\"web\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\"lab.test/busybox:1\",\"name\":\"main\"}],\"schedulerName\":\"default-scheduler\",\"terminationGracePeriodSeconds\":1}}}}\n"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-25T15:22:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps/v1","time":"2026-12-25T15:22:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"web"}},"spec":{"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":2,"updatedReplicas":2,"unavailableReplicas":2,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2026-12-25T15:22:35Z","lastTransitionTime":"2026-12-25T15:22:35Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-25T15:22:35Z","lastTransitionTime":"2026-12-25T15:22:35Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"web-5fb98dc78\" is progressing."}]}},{"metadata":{"name":"gpu-extender","namespace":"scheduling","uid":"502a7f5a-5edf-43e0-b215-4f45c67b4b8f","resourceVersion":"694","generation":1,"creationTimestamp":"2026-12-25T15:22:16Z","annotations":{"deployment.kubernetes.io/revision":"1","kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"gpu-extender\",\"namespace\":\"scheduling\"},\"spec\":{\"replicas\":1,\"selector\":{\"matchLabels\":{\"app\":\"gpu-extender\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"gpu-extender\"}},\"spec\":{\"containers\":[{\"command\":[\"sh\",\"-c\",\"mkdir
        -p /tmp/cgi-bin; cd /tmp; cat \\u003ecgi-bin/gpu \\u003c\\u003c''END''\\n#!/bin/sh\\nprintf
        ''Content-Type: application/json\\\\n\\\\n{\\\"NodeNames\\\": [\\\"node1\\\"]}''\\nEND\\nchmod
        +x cgi-bin/gpu; exec httpd -f -p 12345\"],\"image\":\"lab.test/busybox:1\",\"name\":\"extender\",\"ports\":[{\"containerPort\":12345}]}],\"nodeName\":\"node1\",\"terminationGracePeriodSeconds\":1}}}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps/v1","time":"2026-12-25T15:22:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"extender\"}":{".":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:ports":{".":{},"k:{\"containerPort\":12345,\"protocol\":\"TCP\"}":{".":{},"f:containerPort":{},"f:protocol":{}}},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:nodeName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-25T15:22:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"gpu-extender"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"gpu-extender"}},"spec":{"containers":[{"name":"extender","image":"lab.test/busybox:1","command":["sh","-c","mkdir
        -p /tmp/cgi-bin; cd /tmp; cat \u003ecgi-bin/gpu \u003c\u003c''END''\n#!/bin/sh\nprintf
        ''Content-Type: application/json\\n\\n{\"NodeNames\": [\"node1\"]}''\nEND\nchmod
        +x cgi-bin/gpu; exec httpd -f -p 12345"],"ports":[{"containerPort":12345,"protocol":"TCP"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","nodeName":"node1","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-25T15:22:19Z","lastTransitionTime":"2026-12-25T15:22:19Z","reason":"MinimumReplicasAvailable","message":"Deployment
        has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-25T15:22:19Z","lastTransitionTime":"2026-12-25T15:22:16Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet
        \"gpu-extender-b9554dc54\" has successfully progressed."}]}}]}

        '
    headers:
      Audit-Id:
      - 849704be-f41d-48c4-aee8-b1883c82124a
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      - a47a3d1e-469a-4e33-8162-fdca0b1fbb88
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '96'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      - 5abcd878-14ee-4b28-a67e-01140cc89e87
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '94'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"739"},"items":[{"metadata":{"name":"kube-scheduler-node1","namespace":"kube-system","uid":"78352d14-29ae-416d-b3bc-27fb11af5bba","resourceVersion":"739","creationTimestamp":"2026-12-25T15:22:34Z","labels":{"component":"kube-scheduler","tier":"control-plane"},"annotations":{"kubernetes.io/config.hash":"b001b4bb01c49e7dc35f60ca95959c79","kubernetes.io/config.mirror":"b001b4bb01c49e7dc35f60ca95959c79","kubernetes.io/config.seen":"2026-12-25T15:22:19.990929206Z","kubernetes.io/config.source":"file","lab.test/written":"1798212139.9275382","seccomp.security.alpha.kubernetes.io/pod":"runtime/default"},"ownerReferences":[{"apiVersion":"v1","kind":"Node","name":"node1","uid":"3b75cc7a-9e7a-4c22-9d3a-3a5a477a148e","controller":true}],"managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:22:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/config.hash":{},"f:kubernetes.io/config.mirror":{},"f:kubernetes.io/config.seen":{},"f:kubernetes.io/config.source":{},"f:lab.test/written":{}},"f:labels":{".":{},"f:component":{},"f:tier":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"3b75cc7a-9e7a-4c22-9d3a-3a5a477a148e\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"kube-scheduler\"}":{".":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:livenessProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:startupProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{},"f:volumeMounts":{".":{},"k:{\"mountPath\":\"/etc/kubernetes/scheduler-config.yaml\"}":{".":{},"f:mountPath":{},"f:name":{}},"k:{\"mountPath\":\"/etc/kubernetes/scheduler.conf\"}":{".":{},"f:mountPath":{},"f:name":{},"f:readOnly":{}}}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:hostNetwork":{},"f:nodeName":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{".":{},"f:seccompProfile":{".":{},"f:type":{}}},"f:terminationGracePeriodSeconds":{},"f:tolerations":{},"f:volumes":{".":{},"k:{\"name\":\"file-1\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}},"k:{\"name\":\"kubeconfig\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}}}}}},{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:22:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:hostIP":{},"f:phase":{},"f:podIP":{},"f:podIPs":{".":{},"k:{\"ip\":\"10.200.0.1\"}":{".":{},"f:ip":{}}},"f:startTime":{}}},"subresource":"status"}]},"spec":{"volumes":[{"name":"kubeconfig","hostPath":{"path":"/etc/kubernetes/scheduler.conf","type":"FileOrCreate"}},{"name":"file-1","hostPath":{"path":"/etc/kubernetes/scheduler-config.yaml","type":"File"}}],"containers":[{"name":"kube-scheduler","image":"registry.k8s.io/kube-scheduler:v1.23.6","command":["kube-scheduler","--authentication-kubeconfig=/etc/kubernetes/scheduler.conf","--authorization-kubeconfig=/etc/kubernetes/scheduler.conf","--bind-address=127.0.0.1","--kubeconfig=/etc/kubernetes/scheduler.conf","--leader-elect=true","--config=/etc/kubernetes/scheduler-config.yaml"],"resources":{"requests":{"cpu":"100m"}},"volumeMounts":[{"name":"kubeconfig","readOnly":true,"mountPath":"/etc/kubernetes/scheduler.conf"},{"name":"file-1","mountPath":"/etc/kubernetes/scheduler-config.yaml"}],"livenessProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":8},"startupProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":24},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node1","hostNetwork":true,"securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"schedulerName":"default-scheduler","tolerations":[{"operator":"Exists","effect":"NoExecute"}],"priorityClassName":"system-node-critical","priority":2000001000,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:22:50Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:22:50Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z"}],"hostIP":"10.200.0.1","podIP":"10.200.0.1","podIPs":[{"ip":"10.200.0.1"}],"startTime":"2026-12-25T15:19:28Z","containerStatuses":[{"name":"kube-scheduler","state":{"running":{"startedAt":"2026-12-25T15:22:35Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"registry.k8s.io/kube-scheduler:v1.23.6","imageID":"sha256:997481776592464cca5f040f927f0ff571fa949c26463889e17352dc4b5e85c1","containerID":"containerd://817a332fa1797a5f26eba95e78cd32176003e0217c6b46df14301c85283b090a","started":true}],"qosClass":"Burstable"}}]}

        '
    headers:
      Audit-Id:
      - 6c2c63e3-7ebb-4569-8f31-42cae316a9a4
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"739"},"items":[]}

        '
    headers:
      Audit-Id:
      - 38f0f829-d596-4456-b1b5-a9ddf0d8a9fb
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '85'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"739"},"items":[{"metadata":{"name":"kube-scheduler-node1","namespace":"kube-system","uid":"78352d14-29ae-416d-b3bc-27fb11af5bba","resourceVersion":"739","creationTimestamp":"2026-12-25T15:22:34Z","labels":{"component":"kube-scheduler","tier":"control-plane"},"annotations":{"kubernetes.io/config.hash":"b001b4bb01c49e7dc35f60ca95959c79","kubernetes.io/config.mirror":"b001b4bb01c49e7dc35f60ca95959c79","kubernetes.io/config.seen":"2026-12-25T15:22:19.990929206Z","kubernetes.io/config.source":"file","lab.test/written":"1798212139.9275382","seccomp.security.alpha.kubernetes.io/pod":"runtime/default"},"ownerReferences":[{"apiVersion":"v1","kind":"Node","name":"node1","uid":"3b75cc7a-9e7a-4c22-9d3a-3a5a477a148e","controller":true}],"managedFields":[{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:22:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/config.hash":{},"f:kubernetes.io/config.mirror":{},"f:kubernetes.io/config.seen":{},"f:kubernetes.io/config.source":{},"f:lab.test/written":{}},"f:labels":{".":{},"f:component":{},"f:tier":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"3b75cc7a-9e7a-4c22-9d3a-3a5a477a148e\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"kube-scheduler\"}":{".":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:livenessProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:startupProbe":{".":{},"f:failureThreshold":{},"f:httpGet":{".":{},"f:host":{},"f:path":{},"f:port":{},"f:scheme":{}},"f:initialDelaySeconds":{},"f:periodSeconds":{},"f:successThreshold":{},"f:timeoutSeconds":{}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{},"f:volumeMounts":{".":{},"k:{\"mountPath\":\"/etc/kubernetes/scheduler-config.yaml\"}":{".":{},"f:mountPath":{},"f:name":{}},"k:{\"mountPath\":\"/etc/kubernetes/scheduler.conf\"}":{".":{},"f:mountPath":{},"f:name":{},"f:readOnly":{}}}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:hostNetwork":{},"f:nodeName":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{".":{},"f:seccompProfile":{".":{},"f:type":{}}},"f:terminationGracePeriodSeconds":{},"f:tolerations":{},"f:volumes":{".":{},"k:{\"name\":\"file-1\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}},"k:{\"name\":\"kubeconfig\"}":{".":{},"f:hostPath":{".":{},"f:path":{},"f:type":{}},"f:name":{}}}}}},{"manager":"kubelet","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:22:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:hostIP":{},"f:phase":{},"f:podIP":{},"f:podIPs":{".":{},"k:{\"ip\":\"10.200.0.1\"}":{".":{},"f:ip":{}}},"f:startTime":{}}},"subresource":"status"}]},"spec":{"volumes":[{"name":"kubeconfig","hostPath":{"path":"/etc/kubernetes/scheduler.conf","type":"FileOrCreate"}},{"name":"file-1","hostPath":{"path":"/etc/kubernetes/scheduler-config.yaml","type":"File"}}],"containers":[{"name":"kube-scheduler","image":"registry.k8s.io/kube-scheduler:v1.23.6","command":["kube-scheduler","--authentication-kubeconfig=/etc/kubernetes/scheduler.conf","--authorization-kubeconfig=/etc/kubernetes/scheduler.conf","--bind-address=127.0.0.1","--kubeconfig=/etc/kubernetes/scheduler.conf","--leader-elect=true","--config=/etc/kubernetes/scheduler-config.yaml"],"resources":{"requests":{"cpu":"100m"}},"volumeMounts":[{"name":"kubeconfig","readOnly":true,"mountPath":"/etc/kubernetes/scheduler.conf"},{"name":"file-1","mountPath":"/etc/kubernetes/scheduler-config.yaml"}],"livenessProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":8},"startupProbe":{"httpGet":{"path":"/healthz","port":10259,"host":"127.0.0.1","scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":15,"periodSeconds":10,"successThreshold":1,"failureThreshold":24},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node1","hostNetwork":true,"securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"schedulerName":"default-scheduler","tolerations":[{"operator":"Exists","effect":"NoExecute"}],"priorityClassName":"system-node-critical","priority":2000001000,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:22:50Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:22:50Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:19:28Z"}],"hostIP":"10.200.0.1","podIP":"10.200.0.1","podIPs":[{"ip":"10.200.0.1"}],"startTime":"2026-12-25T15:19:28Z","containerStatuses":[{"name":"kube-scheduler","state":{"running":{"startedAt":"2026-12-25T15:22:35Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"registry.k8s.io/kube-scheduler:v1.23.6","imageID":"sha256:997481776592464cca5f040f927f0ff571fa949c26463889e17352dc4b5e85c1","containerID":"containerd://817a332fa1797a5f26eba95e78cd32176003e0217c6b46df14301c85283b090a","started":true}],"qosClass":"Burstable"}}]}

        '
    headers:
      Audit-Id:
      - b6788409-e93b-45b1-8137-7d0f27665772
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"739"},"items":[{"metadata":{"name":"web-5fb98dc78-w4sg7","generateName":"web-5fb98dc78-","namespace":"shop","uid":"0c2d30c3-db3d-4c5a-9d74-ead11dacf2d8","resourceVersion":"726","creationTimestamp":"2026-12-25T15:22:35Z","labels":{"app":"web","pod-template-hash":"5fb98dc78"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"ReplicaSet","name":"web-5fb98dc78","uid":"da5de4f9-0c1a-4e00-9e61-5ce551212e5c","controller":true,"blockOwnerDeletion":true}],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:22:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:pod-template-hash":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"da5de4f9-0c1a-4e00-9e61-5ce551212e5c\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:22:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"}]},"spec":{"volumes":[{"name":"kube-api-access-jp4tg","projected":{"sources":[{"serviceAccountToken":{"expirationSeconds":3607,"path":"token"}},{"configMap":{"name":"kube-root-ca.crt","items":[{"key":"ca.crt","path":"ca.crt"}]}},{"downwardAPI":{"items":[{"path":"namespace","fieldRef":{"apiVersion":"v1","fieldPath":"metadata.namespace"}}]}}],"defaultMode":420}}],"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"volumeMounts":[{"name":"kube-api-access-jp4tg","readOnly":true,"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","serviceAccountName":"default","serviceAccount":"default","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:22:37Z","reason":"Unschedulable","message":"Post
        \"http://127.0.0.1:32766/cgi-bin/gpu/filter\": dial tcp 127.0.0.1:32766: connect:
        connection refused"}],"qosClass":"BestEffort"}},{"metadata":{"name":"web-5fb98dc78-wnb4q","generateName":"web-5fb98dc78-","namespace":"shop","uid":"f42536b9-3387-4607-87c3-21d008f00ee8","resourceVersion":"729","creationTimestamp":"2026-12-25T15:22:35Z","labels":{"app":"web","pod-template-hash":"5fb98dc78"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"ReplicaSet","name":"web-5fb98dc78","uid":"da5de4f9-0c1a-4e00-9e61-5ce551212e5c","controller":true,"blockOwnerDeletion":true}],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:22:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:pod-template-hash":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"da5de4f9-0c1a-4e00-9e61-5ce551212e5c\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:22:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"}]},"spec":{"volumes":[{"name":"kube-api-access-k6qrx","projected":{"sources":[{"serviceAccountToken":{"expirationSeconds":3607,"path":"token"}},{"configMap":{"name":"kube-root-ca.crt","items":[{"key":"ca.crt","path":"ca.crt"}]}},{"downwardAPI":{"items":[{"path":"namespace","fieldRef":{"apiVersion":"v1","fieldPath":"metadata.namespace"}}]}}],"defaultMode":420}}],"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"volumeMounts":[{"name":"kube-api-access-k6qrx","readOnly":true,"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","serviceAccountName":"default","serviceAccount":"default","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-25T15:22:37Z","reason":"Unschedulable","message":"Post
        \"http://127.0.0.1:32766/cgi-bin/gpu/filter\": dial tcp 127.0.0.1:32766: connect:
        connection refused"}],"qosClass":"BestEffort"}}]}

        '
    headers:
      Audit-Id:
      - 586dd123-8caa-4aca-bb69-afa59951fa81
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: "2026-12-25T15:22:36.380168166Z I1225 15:22:36.379844       1 serving.go:348]
        Generated self-signed cert in-memory\n2026-12-25T15:22:37.154861802Z I1225
        15:22:37.154665       1 server.go:139] \"Starting Kubernetes Scheduler\" version=\"v1.23.6\"\n2026-12-25T15:22:37.159426729Z
        I1225 15:22:37.159200       1 secure_serving.go:200] Serving securely on 127.0.0.1:10259\n2026-12-25T15:22:37.160149264Z
        I1225 15:22:37.159523       1 tlsconfig.go:240] \"Starting DynamicServingCertificateController\"\n2026-12-25T15:22:37.160887872Z
        I1225 15:22:37.159582       1 requestheader_controller.go:169] Starting RequestHeaderAuthRequestController\n2026-12-25T15:22:37.161195639Z
        I1225 15:22:37.161099       1 shared_informer.go:240] Waiting for caches to
        sync for RequestHeaderAuthRequestController\n2026-12-25T15:22:37.161361506Z
        I1225 15:22:37.159596       1 configmap_cafile_content.go:201] \"Starting
        controller\" name=\"client-ca::kube-system::extension-apiserver-authentication::client-ca-file\"\n2026-12-25T15:22:37.161435917Z
        I1225 15:22:37.161412       1 shared_informer.go:240] Waiting for caches to
        sync for client-ca::kube-system::extension-apiserver-authentication::client-ca-file\n2026-12-25T15:22:37.163757629Z
        I1225 15:22:37.159604       1 configmap_cafile_content.go:201] \"Starting
        controller\" name=\"client-ca::kube-system::extension-apiserver-authentication::requestheader-client-ca-file\"\n2026-12-25T15:22:37.163769266Z
        I1225 15:22:37.163416       1 shared_informer.go:240] Waiting for caches to
        sync for client-ca::kube-system::extension-apiserver-authentication::requestheader-client-ca-file\n2026-12-25T15:22:37.261553176Z
        I1225 15:22:37.261415       1 shared_informer.go:247] Caches are synced for
        RequestHeaderAuthRequestController \n2026-12-25T15:22:37.261842346Z I1225
        15:22:37.261639       1 shared_informer.go:247] Caches are synced for client-ca::kube-system::extension-apiserver-authentication::client-ca-file
        \n2026-12-25T15:22:37.263488504Z I1225 15:22:37.263420       1 leaderelection.go:248]
        attempting to acquire leader lease kube-system/kube-scheduler...\n2026-12-25T15:22:37.265255191Z
        I1225 15:22:37.263546       1 shared_informer.go:247] Caches are synced for
        client-ca::kube-system::extension-apiserver-authentication::requestheader-client-ca-file
        \n2026-12-25T15:22:37.279910711Z I1225 15:22:37.279780       1 leaderelection.go:258]
        successfully acquired lease kube-system/kube-scheduler\n2026-12-25T15:22:37.288327336Z
        E1225 15:22:37.288183       1 scheduler.go:487] \"Error selecting node for
        pod\" err=\"Post \\\"http://127.0.0.1:32766/cgi-bin/gpu/filter\\\": dial tcp
        127.0.0.1:32766: connect: connection refused\" pod=\"shop/web-5fb98dc78-w4sg7\"\n2026-12-25T15:22:37.288797945Z
        E1225 15:22:37.288721       1 factory.go:225] \"Error scheduling pod; retrying\"
        err=\"Post \\\"http://127.0.0.1:32766/cgi-bin/gpu/filter\\\": dial tcp 127.0.0.1:32766:
        connect: connection refused\" pod=\"shop/web-5fb98dc78-w4sg7\"\n2026-12-25T15:22:37.320173025Z
        E1225 15:22:37.319519       1 scheduler.go:487] \"Error selecting node for
        pod\" err=\"Post \\\"http://127.0.0.1:32766/cgi-bin/gpu/filter\\\": dial tcp
        127.0.0.1:32766: connect: connection refused\" pod=\"shop/web-5fb98dc78-wnb4q\"\n2026-12-25T15:22:37.320194838Z
        E1225 15:22:37.319565       1 factory.go:225] \"Error scheduling pod; retrying\"
        err=\"Post \\\"http://127.0.0.1:32766/cgi-bin/gpu/filter\\\": dial tcp 127.0.0.1:32766:
        connect: connection refused\" pod=\"shop/web-5fb98dc78-wnb4q\"\n"
    headers:
      Audit-Id:
      - d02d6b51-397c-4a7e-bd3f-e62c8a6040de
      Cache-Control:
      - no-cache, private
      Content-Type:
      - text/plain
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"743"},"items":[]}

        '
    headers:
      Audit-Id:
      - ce138cab-2f3f-4e9b-bfe6-b651c9bd2947
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '87'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"kube-scheduler","namespace":"kube-system","uid":"f8631231-cf88-451e-b87a-d97a64c95c9f","resourceVersion":"743","creationTimestamp":"2026-12-25T15:19:30Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2026-12-25T15:19:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"node1_9c419400-5750-441d-99d5-cece86bfb8bc","leaseDurationSeconds":15,"acquireTime":"2026-12-25T15:22:37.263563Z","renewTime":"2026-12-25T15:22:53.444719Z","leaseTransitions":5}}

        '
    headers:
      Audit-Id:
      - a267d9a0-8959-43f6-8356-02a2d9b02b4d
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '728'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
    uri: https://127.0.0.1:39811/api/v1/namespaces/kube-system/events?limit=500&fieldSelector=reason%3DLeaderElection
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"743"},"items":[{"metadata":{"name":"kube-scheduler.18f48842a2b7dfe8","namespace":"kube-system","uid":"43ed7a3d-27f0-4fa4-ad9e-978d4e274958","resourceVersion":"339","creationTimestamp":"2026-12-25T15:19:31Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:19:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Lease","namespace":"kube-system","name":"kube-scheduler","uid":"f8631231-cf88-451e-b87a-d97a64c95c9f","apiVersion":"coordination.k8s.io/v1","resourceVersion":"338"},"reason":"LeaderElection","message":"node1_df4426ca-2050-4d47-a23e-81ef5dea68e6
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T15:19:31Z","lastTimestamp":"2026-12-25T15:19:31Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"kube-scheduler.18f48851e8b79d18","namespace":"kube-system","uid":"0d7f28e5-8ebf-4c80-ada0-4e228556ec9e","resourceVersion":"415","creationTimestamp":"2026-12-25T15:20:36Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:20:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Lease","namespace":"kube-system","name":"kube-scheduler","uid":"f8631231-cf88-451e-b87a-d97a64c95c9f","apiVersion":"coordination.k8s.io/v1","resourceVersion":"414"},"reason":"LeaderElection","message":"node1_bf66490e-3b20-46c0-b235-ded182e5b5ad
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T15:20:36Z","lastTimestamp":"2026-12-25T15:20:36Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"kube-scheduler.18f4885586cab2cd","namespace":"kube-system","uid":"408d6849-9adf-406c-872f-b9e6c0d52bb9","resourceVersion":"475","creationTimestamp":"2026-12-25T15:20:52Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:20:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Lease","namespace":"kube-system","name":"kube-scheduler","uid":"f8631231-cf88-451e-b87a-d97a64c95c9f","apiVersion":"coordination.k8s.io/v1","resourceVersion":"474"},"reason":"LeaderElection","message":"node1_b27c060c-3574-4f6b-a483-e80e83856ced
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T15:20:52Z","lastTimestamp":"2026-12-25T15:20:52Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"kube-scheduler.18f488637721e933","namespace":"kube-system","uid":"190936d3-38e3-48ef-9773-8c723ecc1fab","resourceVersion":"575","creationTimestamp":"2026-12-25T15:21:52Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:21:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Lease","namespace":"kube-system","name":"kube-scheduler","uid":"f8631231-cf88-451e-b87a-d97a64c95c9f","apiVersion":"coordination.k8s.io/v1","resourceVersion":"571"},"reason":"LeaderElection","message":"node1_5ab8a5f5-3ff4-4ff6-af5e-1d8ff14320cd
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T15:21:52Z","lastTimestamp":"2026-12-25T15:21:52Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"kube-scheduler.18f48868122957f5","namespace":"kube-system","uid":"da922e1a-83cc-42f5-be37-1ea3e17d385b","resourceVersion":"635","creationTimestamp":"2026-12-25T15:22:11Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:22:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Lease","namespace":"kube-system","name":"kube-scheduler","uid":"f8631231-cf88-451e-b87a-d97a64c95c9f","apiVersion":"coordination.k8s.io/v1","resourceVersion":"634"},"reason":"LeaderElection","message":"node1_598270ac-bc68-4227-bb37-782fce01f47a
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T15:22:11Z","lastTimestamp":"2026-12-25T15:22:11Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"kube-scheduler.18f4886e0172aeeb","namespace":"kube-system","uid":"37303c38-e230-4a54-b4dc-b33a893df6ed","resourceVersion":"724","creationTimestamp":"2026-12-25T15:22:37Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:22:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Lease","namespace":"kube-system","name":"kube-scheduler","uid":"f8631231-cf88-451e-b87a-d97a64c95c9f","apiVersion":"coordination.k8s.io/v1","resourceVersion":"723"},"reason":"LeaderElection","message":"node1_9c419400-5750-441d-99d5-cece86bfb8bc
        became leader","source":{"component":"default-scheduler"},"firstTimestamp":"2026-12-25T15:22:37Z","lastTimestamp":"2026-12-25T15:22:37Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"","reportingInstance":""}]}

        '
    headers:
      Audit-Id:
      - 82876a3f-eca7-439d-b168-6e326c654963
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
    uri: https://127.0.0.1:39811/apis
  response:
    body:
      string: '{"kind":"APIGroupList","apiVersion":"v1","groups":[{"name":"apiregistration.k8s.io","versions":[{"groupVersion":"apiregistration.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apiregistration.k8s.io/v1","version":"v1"}},{"name":"apps","versions":[{"groupVersion":"apps/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apps/v1","version":"v1"}},{"name":"events.k8s.io","versions":[{"groupVersion":"events.k8s.io/v1","version":"v1"},{"groupVersion":"events.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"events.k8s.io/v1","version":"v1"}},{"name":"authentication.k8s.io","versions":[{"groupVersion":"authentication.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"authentication.k8s.io/v1","version":"v1"}},{"name":"authorization.k8s.io","versions":[{"groupVersion":"authorization.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"authorization.k8s.io/v1","version":"v1"}},{"name":"autoscaling","versions":[{"groupVersion":"autoscaling/v2","version":"v2"},{"groupVersion":"autoscaling/v1","version":"v1"},{"groupVersion":"autoscaling/v2beta1","version":"v2beta1"},{"groupVersion":"autoscaling/v2beta2","version":"v2beta2"}],"preferredVersion":{"groupVersion":"autoscaling/v2","version":"v2"}},{"name":"batch","versions":[{"groupVersion":"batch/v1","version":"v1"},{"groupVersion":"batch/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"batch/v1","version":"v1"}},{"name":"certificates.k8s.io","versions":[{"groupVersion":"certificates.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"certificates.k8s.io/v1","version":"v1"}},{"name":"networking.k8s.io","versions":[{"groupVersion":"networking.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"networking.k8s.io/v1","version":"v1"}},{"name":"policy","versions":[{"groupVersion":"policy/v1","version":"v1"},{"groupVersion":"policy/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"policy/v1","version":"v1"}},{"name":"rbac.authorization.k8s.io","versions":[{"groupVersion":"rbac.authorization.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"rbac.authorization.k8s.io/v1","version":"v1"}},{"name":"storage.k8s.io","versions":[{"groupVersion":"storage.k8s.io/v1","version":"v1"},{"groupVersion":"storage.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"storage.k8s.io/v1","version":"v1"}},{"name":"admissionregistration.k8s.io","versions":[{"groupVersion":"admissionregistration.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"admissionregistration.k8s.io/v1","version":"v1"}},{"name":"apiextensions.k8s.io","versions":[{"groupVersion":"apiextensions.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apiextensions.k8s.io/v1","version":"v1"}},{"name":"scheduling.k8s.io","versions":[{"groupVersion":"scheduling.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"scheduling.k8s.io/v1","version":"v1"}},{"name":"coordination.k8s.io","versions":[{"groupVersion":"coordination.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"coordination.k8s.io/v1","version":"v1"}},{"name":"node.k8s.io","versions":[{"groupVersion":"node.k8s.io/v1","version":"v1"},{"groupVersion":"node.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"node.k8s.io/v1","version":"v1"}},{"name":"discovery.k8s.io","versions":[{"groupVersion":"discovery.k8s.io/v1","version":"v1"},{"groupVersion":"discovery.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"discovery.k8s.io/v1","version":"v1"}},{"name":"flowcontrol.apiserver.k8s.io","versions":[{"groupVersion":"flowcontrol.apiserver.k8s.io/v1beta2","version":"v1beta2"},{"groupVersion":"flowcontrol.apiserver.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"flowcontrol.apiserver.k8s.io/v1beta2","version":"v1beta2"}}]}

        '
    headers:
      Audit-Id:
      - 9a68cd31-0832-410f-bdb6-be4f1a0d9f44
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"739"},"items":[]}

        '
    headers:
      Audit-Id:
      - 189dc3b0-605d-4129-ba32-400aa267d986
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '85'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"743"},"items":[]}

        '
    headers:
      Audit-Id:
      - 560cc735-9fe0-40ea-97f6-fc967ccbc8ae
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '87'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      - c2ba0477-2300-4f14-a5c5-2f17fe3b1dcd
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"ServiceList","apiVersion":"v1","metadata":{"resourceVersion":"675"},"items":[{"metadata":{"name":"kubernetes","namespace":"default","uid":"1e958cd7-f759-4106-a35c-0c05159fd593","resourceVersion":"204","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"component":"apiserver","provider":"kubernetes"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:component":{},"f:provider":{}}},"f:spec":{"f:clusterIP":{},"f:internalTrafficPolicy":{},"f:ipFamilyPolicy":{},"f:ports":{".":{},"k:{\"port\":443,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:sessionAffinity":{},"f:type":{}}}}]},"spec":{"ports":[{"name":"https","protocol":"TCP","port":443,"targetPort":6443}],"clusterIP":"10.96.0.1","clusterIPs":["10.96.0.1"],"type":"ClusterIP","sessionAffinity":"None","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","internalTrafficPolicy":"Cluster"},"status":{"loadBalancer":{}}},{"metadata":{"name":"gpu-extender","namespace":"scheduling","uid":"f21d74bc-d92d-4a75-9016-3a44241c802e","resourceVersion":"675","creationTimestamp":"2026-12-25T15:22:16Z","annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"v1\",\"kind\":\"Service\",\"metadata\":{\"annotations\":{},\"name\":\"gpu-extender\",\"namespace\":\"scheduling\"},\"spec\":{\"ports\":[{\"nodePort\":32766,\"port\":80,\"targetPort\":12345}],\"selector\":{\"app\":\"gpu-extendr\"},\"type\":\"NodePort\"}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:22:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:externalTrafficPolicy":{},"f:internalTrafficPolicy":{},"f:ports":{".":{},"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:nodePort":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:selector":{},"f:sessionAffinity":{},"f:type":{}}}}]},"spec":{"ports":[{"protocol":"TCP","port":80,"targetPort":12345,"nodePort":32766}],"selector":{"app":"gpu-extendr"},"clusterIP":"10.96.15.143","clusterIPs":["10.96.15.143"],"type":"NodePort","sessionAffinity":"None","externalTrafficPolicy":"Cluster","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","internalTrafficPolicy":"Cluster"},"status":{"loadBalancer":{}}}]}

        '
    headers:
      Audit-Id:
      - 334709f1-b005-4c4d-8cdf-c699b66efc48
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
    uri: https://127.0.0.1:39811/apis/rbac.authorization.k8s.io/v1/clusterrolebindings?resourceVersion=0
  response:
    body:
      string: '{"kind":"ClusterRoleBindingList","apiVersion":"rbac.authorization.k8s.io/v1","metadata":{"resourceVersion":"208"},"items":[{"metadata":{"name":"system:kube-dns","uid":"0e026d2a-93fb-4538-90e7-a853b94a06de","resourceVersion":"152","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"kube-dns","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-dns"}},{"metadata":{"name":"system:node","uid":"c517f17b-650c-4eb3-9d7f-f66dd4359be5","resourceVersion":"155","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{}}}]},"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:node"}},{"metadata":{"name":"system:controller:endpoint-controller","uid":"935bc75b-2977-4e5a-ad47-e422689f3521","resourceVersion":"163","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpoint-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpoint-controller"}},{"metadata":{"name":"system:controller:service-controller","uid":"99913d6a-cf33-4281-9769-36c21d7bdfdb","resourceVersion":"180","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"service-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:service-controller"}},{"metadata":{"name":"cluster-admin","uid":"0ae3e67c-879e-47f3-93b2-d2bbc6131421","resourceVersion":"145","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:masters"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"cluster-admin"}},{"metadata":{"name":"system:monitoring","uid":"fc256a3f-917f-439d-aa86-4c6a27202904","resourceVersion":"146","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:monitoring"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:monitoring"}},{"metadata":{"name":"system:discovery","uid":"88892b04-c73a-4f87-a06b-84cb3e123967","resourceVersion":"147","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:discovery"}},{"metadata":{"name":"system:node-proxier","uid":"2ef0180d-b9a4-4a58-a4fb-9551124ea097","resourceVersion":"150","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-proxy"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:node-proxier"}},{"metadata":{"name":"apiserver-to-kubelet","uid":"e3713195-0dbb-48c8-9c94-b8278f634b67","resourceVersion":"208","creationTimestamp":"2026-12-25T15:19:20Z","managedFields":[{"manager":"kubectl-create","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"kube-apiserver-kubelet-client"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kubelet-api-admin"}},{"metadata":{"name":"system:public-info-viewer","uid":"28c03c0b-ac9c-4ec5-8d14-f08977700d33","resourceVersion":"149","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"},{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:unauthenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:public-info-viewer"}},{"metadata":{"name":"system:kube-scheduler","uid":"71385bf6-34ec-4835-a17c-64b02f810b63","resourceVersion":"153","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-scheduler"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-scheduler"}},{"metadata":{"name":"system:volume-scheduler","uid":"0407dc76-8209-4c32-b34b-af078e738bb6","resourceVersion":"154","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-scheduler"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:volume-scheduler"}},{"metadata":{"name":"system:controller:replication-controller","uid":"3d157d5e-da22-4a6b-9b8b-edf95e8f2e83","resourceVersion":"176","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"replication-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:replication-controller"}},{"metadata":{"name":"system:controller:node-controller","uid":"1be2ddce-6cdd-40f3-b4f0-6e4a95400fc7","resourceVersion":"172","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"node-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:node-controller"}},{"metadata":{"name":"system:controller:clusterrole-aggregation-controller","uid":"52bf58d6-0907-41de-a6b9-e0f6694765b2","resourceVersion":"158","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"clusterrole-aggregation-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:clusterrole-aggregation-controller"}},{"metadata":{"name":"system:controller:cronjob-controller","uid":"f4b8cd68-f7c4-4dc9-8e95-9bcd8f0dc7ee","resourceVersion":"159","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"cronjob-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:cronjob-controller"}},{"metadata":{"name":"system:controller:deployment-controller","uid":"62770c9e-2765-49bd-9e66-2a25c253acb0","resourceVersion":"161","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"deployment-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:deployment-controller"}},{"metadata":{"name":"system:controller:horizontal-pod-autoscaler","uid":"c1418b5c-01e1-4b6b-b952-e21cf83c1bff","resourceVersion":"169","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"horizontal-pod-autoscaler","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:horizontal-pod-autoscaler"}},{"metadata":{"name":"system:controller:certificate-controller","uid":"752746e4-8e52-48ab-8eae-9a04a6af4aae","resourceVersion":"183","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"certificate-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:certificate-controller"}},{"metadata":{"name":"system:controller:ttl-after-finished-controller","uid":"041cbbb2-9c71-426f-bba4-c078af259de2","resourceVersion":"186","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ttl-after-finished-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ttl-after-finished-controller"}},{"metadata":{"name":"system:controller:root-ca-cert-publisher","uid":"6e370b09-838c-40fd-aa48-6b3fbf119806","resourceVersion":"187","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"root-ca-cert-publisher","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:root-ca-cert-publisher"}},{"metadata":{"name":"system:controller:daemon-set-controller","uid":"b52fe4cf-fee7-40e2-8ddb-048484ba41ca","resourceVersion":"160","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"daemon-set-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:daemon-set-controller"}},{"metadata":{"name":"system:controller:disruption-controller","uid":"fa13aa81-9d83-4bc1-b29e-b2795574f67c","resourceVersion":"162","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"disruption-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:disruption-controller"}},{"metadata":{"name":"system:controller:ephemeral-volume-controller","uid":"b08e95fa-7bd3-447e-b00d-c3fbd2a377e1","resourceVersion":"167","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ephemeral-volume-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ephemeral-volume-controller"}},{"metadata":{"name":"system:controller:replicaset-controller","uid":"f408e560-dd5d-4ee0-a093-8f32e1b315cb","resourceVersion":"175","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"replicaset-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:replicaset-controller"}},{"metadata":{"name":"system:controller:attachdetach-controller","uid":"94188a63-915b-4bdd-b16a-d97f32c63b31","resourceVersion":"157","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"attachdetach-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:attachdetach-controller"}},{"metadata":{"name":"system:controller:endpointslice-controller","uid":"1216f49e-d65f-42a8-a9c4-80d344d91e13","resourceVersion":"164","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpointslice-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpointslice-controller"}},{"metadata":{"name":"system:controller:persistent-volume-binder","uid":"0a63adf4-4520-45a8-9f70-fc6c3fb6e2d7","resourceVersion":"173","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"persistent-volume-binder","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:persistent-volume-binder"}},{"metadata":{"name":"system:controller:ttl-controller","uid":"4ba227d1-22eb-4e24-8cf8-2fcd29ed8a16","resourceVersion":"182","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"ttl-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:ttl-controller"}},{"metadata":{"name":"system:service-account-issuer-discovery","uid":"da66a4fd-8a22-49d2-a4df-54b8fb1d0b86","resourceVersion":"156","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:serviceaccounts"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:service-account-issuer-discovery"}},{"metadata":{"name":"system:controller:expand-controller","uid":"e13571f7-6485-4fa3-ad9f-27755ae35b6a","resourceVersion":"166","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"expand-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:expand-controller"}},{"metadata":{"name":"system:controller:route-controller","uid":"79c5d811-3e8b-4b08-a290-09bfa7745e6f","resourceVersion":"178","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"route-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:route-controller"}},{"metadata":{"name":"system:controller:service-account-controller","uid":"c1423adf-24ef-4e62-bb8d-de252a8ab8cf","resourceVersion":"179","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"service-account-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:service-account-controller"}},{"metadata":{"name":"system:basic-user","uid":"f83b07df-ccb4-499b-a56d-1b95ed409a55","resourceVersion":"148","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"Group","apiGroup":"rbac.authorization.k8s.io","name":"system:authenticated"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:basic-user"}},{"metadata":{"name":"system:controller:job-controller","uid":"d61170fd-5f38-423a-9e48-e629e3ac4b37","resourceVersion":"170","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"job-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:job-controller"}},{"metadata":{"name":"system:controller:pod-garbage-collector","uid":"4acef398-fb01-42b4-9279-949afc8707fa","resourceVersion":"174","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pod-garbage-collector","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pod-garbage-collector"}},{"metadata":{"name":"system:controller:resourcequota-controller","uid":"1706f8af-080a-4f58-81da-5429d792d0c1","resourceVersion":"177","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"resourcequota-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:resourcequota-controller"}},{"metadata":{"name":"system:controller:statefulset-controller","uid":"c1e66563-45e8-4eee-b255-dd9c9322cc23","resourceVersion":"181","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"statefulset-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:statefulset-controller"}},{"metadata":{"name":"system:controller:pvc-protection-controller","uid":"0cc835b5-6dc9-4bf4-8206-e9c58afe360b","resourceVersion":"184","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pvc-protection-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pvc-protection-controller"}},{"metadata":{"name":"system:controller:pv-protection-controller","uid":"f8cd38cf-474e-4674-93ed-a593d07ccd05","resourceVersion":"185","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"pv-protection-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:pv-protection-controller"}},{"metadata":{"name":"system:kube-controller-manager","uid":"05cc5d03-0624-4c54-8c9b-7dbb215fe0f2","resourceVersion":"151","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"User","apiGroup":"rbac.authorization.k8s.io","name":"system:kube-controller-manager"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-controller-manager"}},{"metadata":{"name":"system:controller:endpointslicemirroring-controller","uid":"7cced086-03a1-4c39-b6fb-cd77182187a8","resourceVersion":"165","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"endpointslicemirroring-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:endpointslicemirroring-controller"}},{"metadata":{"name":"system:controller:generic-garbage-collector","uid":"1420cf80-5d43-419a-98a4-a5cd87141772","resourceVersion":"168","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"generic-garbage-collector","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:generic-garbage-collector"}},{"metadata":{"name":"system:controller:namespace-controller","uid":"f54ae693-ba56-47e5-aa20-4fda67dfeb45","resourceVersion":"171","creationTimestamp":"2026-12-25T15:19:20Z","labels":{"kubernetes.io/bootstrapping":"rbac-defaults"},"annotations":{"rbac.authorization.kubernetes.io/autoupdate":"true"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T15:19:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:rbac.authorization.kubernetes.io/autoupdate":{}},"f:labels":{".":{},"f:kubernetes.io/bootstrapping":{}}},"f:roleRef":{},"f:subjects":{}}}]},"subjects":[{"kind":"ServiceAccount","name":"namespace-controller","namespace":"kube-system"}],"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:controller:namespace-controller"}}]}

        '
    headers:
      Audit-Id:
      - 051c0b8b-7c1b-415d-ae4e-ba2bd2baa030
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      - 6eef061a-94dc-47b1-8747-06ca9e72ed4f
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '137'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"LeaseList","apiVersion":"coordination.k8s.io/v1","metadata":{"resourceVersion":"743"},"items":[{"metadata":{"name":"kube-scheduler","namespace":"kube-system","uid":"f8631231-cf88-451e-b87a-d97a64c95c9f","resourceVersion":"743","creationTimestamp":"2026-12-25T15:19:30Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2026-12-25T15:19:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"node1_9c419400-5750-441d-99d5-cece86bfb8bc","leaseDurationSeconds":15,"acquireTime":"2026-12-25T15:22:37.263563Z","renewTime":"2026-12-25T15:22:53.444719Z","leaseTransitions":5}}]}

        '
    headers:
      Audit-Id:
      - 4ee928e9-ea5f-49b9-a95a-1a927566f3b7
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '781'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"EndpointsList","apiVersion":"v1","metadata":{"resourceVersion":"681"},"items":[]}

        '
    headers:
      Audit-Id:
      - e1418c04-d955-429e-b0c6-ba67c46f6a4f
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '91'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - e55dda55-a46f-46f8-8354-ca6cc39d4bb6
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '679'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 8dd620ad-a989-4772-87ce-bfb6a272b70b
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '680'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"nodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 2c2fa5ae-ce43-4a17-b28f-04e386581358
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '680'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/apis/apps/v1/namespaces/shop/deployments/web
  response:
    body:
      string: '{"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"web","namespace":"shop","uid":"0524d222-e6ab-46ce-ac07-cff67272d40a","resourceVersion":"722","generation":1,"creationTimestamp":"2026-12-25T15:22:35Z","annotations":{"deployment.kubernetes.io/revision":"1","kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"shop\"},\"spec\":{\"replicas\":2,\"selector\":{\"matchLabels\":{\"app\":\"web\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\"lab.test/busybox:1\",\"name\":\"main\"}],\"schedulerName\":\"default-scheduler\",\"terminationGracePeriodSeconds\":1}}}}\n"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-25T15:22:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps/v1","time":"2026-12-25T15:22:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"web"}},"spec":{"containers":[{"name":"main","image":"lab.test/busybox:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":2,"updatedReplicas":2,"unavailableReplicas":2,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2026-12-25T15:22:35Z","lastTransitionTime":"2026-12-25T15:22:35Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-25T15:22:35Z","lastTransitionTime":"2026-12-25T15:22:35Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"web-5fb98dc78\" is progressing."}]}}

        '
    headers:
      Audit-Id:
      - 5d7b2dd6-9412-45d1-b203-6988e4d9f554
      Cache-Control:
      - no-cache, private
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"nodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 550a69f8-74a1-4c60-9639-a46f8e589264
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '681'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/api/v1/namespaces/scheduling/endpoints/gpu-extender
  response:
    body:
      string: '{"kind":"Endpoints","apiVersion":"v1","metadata":{"name":"gpu-extender","namespace":"scheduling","uid":"9e0af579-2b80-4a9d-b724-ae5fb6eec15e","resourceVersion":"681","creationTimestamp":"2026-12-25T15:22:17Z","annotations":{"endpoints.kubernetes.io/last-change-trigger-time":"2026-12-25T15:22:16Z"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-25T15:22:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:endpoints.kubernetes.io/last-change-trigger-time":{}}}}}]}}

        '
    headers:
      Audit-Id:
      - 29abf3a7-7e89-4d25-a3f4-5ce5680409f8
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '559'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"namespaces"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 50ce71d1-6572-4f04-8142-71b056d926cd
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '685'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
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
    uri: https://127.0.0.1:39811/api/v1/namespaces/scheduling/pods?resourceVersion=0&labelSelector=app%3Dgpu-extendr
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"739"},"items":[]}

        '
    headers:
      Audit-Id:
      - acfd94be-4314-4cb2-adc2-06c0aac43e58
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '85'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"namespaces"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 11967854-0e9e-4b94-afc1-e741ebee6a6e
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '686'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion": "authorization.k8s.io/v1", "kind": "SelfSubjectAccessReview",
      "spec": {"resourceAttributes": {"verb": "patch", "group": "", "resource": "services",
      "subresource": "", "namespace": "scheduling", "name": "gpu-extender"}}}'
    headers:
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
      string: '{"kind":"SelfSubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}}}}}]},"spec":{"resourceAttributes":{"namespace":"scheduling","verb":"patch","resource":"services","name":"gpu-extender"}},"status":{"allowed":true}}

        '
    headers:
      Audit-Id:
      - 3960ca03-5e0e-46b2-957a-b36c88bdc186
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '525'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SelfSubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"nodes"}},"status":{"allowed":true}}

        '
    headers:
      Audit-Id:
      - 403965d8-ae9b-4668-b792-d60bd8e58839
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '446'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"services"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 107e04ab-26a5-479b-87f4-b9d8baf1d144
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '683'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"services"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - df61ddd8-5499-485e-91f0-5cc87e99eea0
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '684'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"replicationcontrollers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 60fac9f5-eab8-4aa6-96a6-e2ca803564b4
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"replicationcontrollers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - b4a80bdd-bb05-4f63-837d-14fe4c6aa457
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '698'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 7d264a5c-f92f-4ad1-ad30-89f4814ccfa8
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '692'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 7984f5ad-ec66-4436-8267-271562abd6ef
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '693'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - b32ab342-6642-4e7a-a8ec-9b9454b5bcb2
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - d754ee6b-9e08-45e6-bb8e-855bca0378b5
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '698'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"apps","resource":"replicasets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 86983e3e-3b1a-42ba-9ba2-99263a6f2fe0
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '714'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"apps","resource":"replicasets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 8bec1ad4-f4cf-4515-a7dd-09faa97b760a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '715'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"apps","resource":"statefulsets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - e4c48076-752d-4493-a205-d6e113846841
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '715'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"apps","resource":"statefulsets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 593423c1-2c46-47d8-87fd-c6d141e9b234
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '716'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"policy","resource":"poddisruptionbudgets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 57de3e8a-66e2-4dcd-bf32-f5fece969cdb
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '725'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"policy","resource":"poddisruptionbudgets"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 3d555902-df1e-4ea4-8a13-bb1714e4647c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '726'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 4d6642d5-ce8b-4fbc-aa0d-37e70ac27908
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '731'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - e2819806-aed9-4269-acc4-c13e8d265477
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '732'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csinodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - fe800110-5120-45d8-a294-274cc34905d4
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '721'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csinodes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - f03f0f32-c57b-408f-adc2-17204d90e015
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '722'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csidrivers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - d8da8f9a-7fd1-424a-97f0-2186ea1b4272
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '723'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csidrivers"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - f27410ad-cdb7-4f35-bd8f-c1ffbd25e29d
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '724'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"csistoragecapacities"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 73224304-f959-4f32-b11d-af30ed391406
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '733'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"csistoragecapacities"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 5360ab60-d8de-4b52-9ea4-c6fa0726084c
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '734'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"storage.k8s.io","resource":"volumeattachments"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - c6cd2554-ae62-4974-9186-fba118fee80e
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '583'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"volumeattachments"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 267656ac-0c44-4896-8682-c3db51b66e77
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 0bacc1b5-87b1-4832-a0ea-2ec5295171fb
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 72c03dd5-76a2-444e-b345-64df95cb5d9d
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '582'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"resourceslices"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - b9b28d0c-fc29-4411-9819-359974423776
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceslices"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - ed3511a4-9fd7-4236-8cba-977fe71dfc1a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '582'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"deviceclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - d7aa4568-25e4-4651-bac2-7afda502a02d
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '580'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"deviceclasses"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 19654b99-5aa7-46cc-9d79-468d764182fe
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"resource.k8s.io","resource":"devicetaintrules"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 3edbe31a-4caf-49ee-89d7-d846852015ea
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '583'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:54 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"devicetaintrules"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - e3015f35-a1d1-45ec-bb8f-13c5cf97b361
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.x-k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 85769347-f697-4607-a95a-05d7daf156a3
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '580'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.x-k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - ffc0ac5f-d2d0-4814-8305-1d4cc9ca1768
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '581'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.sigs.k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 35b8071f-ffc2-4e62-9025-0e08c23b5fde
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '583'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.sigs.k8s.io","resource":"podgroups"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 6bd92492-6da9-4916-a7d8-8b366eab0b2e
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.x-k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 45067d68-fecc-4947-98b9-976e034f018d
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '584'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.x-k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - e14babdb-92be-4326-a584-bc3bbdbfd351
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '585'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"scheduling.sigs.k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 7c7829dc-f73e-42e8-858f-1b26da319486
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '587'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.sigs.k8s.io","resource":"elasticquotas"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 06809c3c-aaf7-424a-98eb-bb0243cc4720
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '588'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"delete","resource":"pods"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - c0943c1e-9f7d-4afb-95fc-9e021a36d655
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '681'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"pods","subresource":"binding"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 0a9438ef-247e-4441-a318-f8e51a78d255
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '724'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"pods","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - e35d1295-a766-4955-99a2-b66dffc80faa
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '722'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"pods","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - eee7692a-887f-4ec7-bd00-6a6653dca0fc
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '723'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - cdc49731-283b-4852-9b8c-dfbb9c1e0dcc
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '683'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 6ae28945-5d82-484f-aa2e-46c9d520f9a0
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '682'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 1d022d73-a227-4a18-a529-812753432e37
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '683'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 6f09b7b9-9731-4732-ae6f-1025dc11b8b8
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '720'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 011e65f2-1806-477e-9ac2-43e4e0c28d45
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '719'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","group":"events.k8s.io","resource":"events"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:kube-scheduler\" of ClusterRole \"system:kube-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 5ada3410-9821-42b3-97f9-8afec1cddbe6
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '720'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 7fd3de23-b659-4326-9e47-7fd1f3349815
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '697'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"persistentvolumes"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - db64f749-9458-421c-8d04-9a72f8c79b0a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '698'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 9fbcbc04-b73e-43fb-be78-2d0188ef70ff
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '702'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","resource":"persistentvolumeclaims"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"system:volume-scheduler\" of ClusterRole \"system:volume-scheduler\"
        to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 2fe84923-d2b0-4526-8d52-c64cace0e569
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '703'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","group":"resource.k8s.io","resource":"resourceclaims","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - 0c018e6c-349c-44c8-8187-3fbff3d804ea
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '624'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"update","group":"resource.k8s.io","resource":"resourceclaims","subresource":"status"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":false}}

        '
    headers:
      Audit-Id:
      - de835caa-d7e2-4da4-9f67-4ac31d85e244
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '625'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"get","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - ef9500be-6585-463f-964b-943bc0b63284
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '829'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"list","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - b5d00167-03b8-459b-aae1-c8dbedaeddd5
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '830'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"creationTimestamp":null,"managedFields":[{"manager":"scheddoctor","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2026-12-25T15:22:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"kube-system","verb":"watch","resource":"configmaps","name":"extension-apiserver-authentication"},"user":"system:kube-scheduler","groups":["system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"system::extension-apiserver-authentication-reader/kube-system\"
        of Role \"extension-apiserver-authentication-reader\" to User \"system:kube-scheduler\""}}

        '
    headers:
      Audit-Id:
      - 4d1d0056-5e3e-4c4a-8409-4aa876e8d75a
      Cache-Control:
      - no-cache, private
      Content-Length:
      - '831'
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 15:22:55 GMT
      X-Kubernetes-Pf-Flowschema-Uid:
      - eb0db238-38e9-4210-ab5e-78166838433c
      X-Kubernetes-Pf-Prioritylevel-Uid:
      - 52c61b1b-b26f-48ac-8ddd-5d2edd30eaf1
    status:
      code: 201
      message: Created
version: 1
