# Every request of one user, for test_live.py. Nobody else's is logged.
apiVersion: audit.k8s.io/v1
kind: Policy
rules:
  - level: Metadata
    users: ["system:serviceaccount:default:audited"]
