apiVersion: v1
kind: ServiceAccount
metadata: {{- include "carethread.metadata" (list . "pods") | nindent 2 }}
automountServiceAccountToken: false
