# What differs between the roles. every-role.yaml adds the rest.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: jobsift-process
  labels: {app.kubernetes.io/name: jobsift}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/component: jobsift-process}
  template:
    metadata:
      labels: {app.kubernetes.io/component: jobsift-process}
    spec:
      containers:
        - name: jobsift
          args: [process]
          envFrom: [{secretRef: {name: jobsift-process}}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: jobsift-index
  labels: {app.kubernetes.io/name: jobsift}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/component: jobsift-index}
  template:
    metadata:
      labels: {app.kubernetes.io/component: jobsift-index}
    spec:
      containers:
        - name: jobsift
          args: [index]
          envFrom: [{secretRef: {name: jobsift-index}}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: jobsift-serve
  labels: {app.kubernetes.io/name: jobsift}
spec:
  replicas: 1
  # More servers need a ReadWriteMany claim for the token file, or a proxy that signs users in.
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/component: jobsift-serve}
  template:
    metadata:
      labels: {app.kubernetes.io/component: jobsift-serve}
    spec:
      containers:
        - name: jobsift
          args: [serve]
          envFrom: [{secretRef: {name: jobsift-serve}}]
          ports:
            - {name: http, containerPort: 8470}
          volumeMounts:
            - {name: tokens, mountPath: /var/lib/jobsift/tokens}
      volumes:
        - {name: tokens, persistentVolumeClaim: {claimName: jobsift-tokens}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: jobsift-notify
  labels: {app.kubernetes.io/name: jobsift}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/component: jobsift-notify}
  template:
    metadata:
      labels: {app.kubernetes.io/component: jobsift-notify}
    spec:
      containers:
        - name: jobsift
          args: [notify]
          envFrom: [{secretRef: {name: jobsift-notify}}]
---
apiVersion: v1
kind: Service
metadata: {name: jobsift}
spec:
  selector: {app.kubernetes.io/component: jobsift-serve}
  ports:
    - {name: http, port: 8470, targetPort: http}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: jobsift-tokens}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 64Mi}
---
apiVersion: batch/v1
kind: Job
metadata: {name: jobsift-init}
spec:
  ttlSecondsAfterFinished: 600
  template:
    spec:
      restartPolicy: OnFailure
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 8470
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: jobsift
          image: jobsift
          args: [init]
          envFrom: [{secretRef: {name: jobsift-admin}}]
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: configuration, mountPath: /etc/jobsift, readOnly: true}
      volumes:
        - {name: configuration, configMap: {name: jobsift}}
