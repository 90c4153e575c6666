apiVersion: apps/v1
kind: Deployment
metadata: {name: every-role}
spec:
  template:
    metadata:
      labels: {app.kubernetes.io/name: jobsift}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8471"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 8470
        fsGroup: 8470
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: jobsift
          image: jobsift
          ports:
            - {name: metrics, containerPort: 8471}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          resources:
            requests: {cpu: 500m, memory: 1Gi}
            limits: {memory: 2Gi}
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            failureThreshold: 30
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            timeoutSeconds: 5
          volumeMounts:
            - {name: configuration, mountPath: /etc/jobsift, readOnly: true}
            - {name: home, mountPath: /var/lib/jobsift}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: configuration, configMap: {name: jobsift}}
        - {name: home, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
