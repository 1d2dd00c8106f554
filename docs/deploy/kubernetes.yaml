# Set `image` to where you pushed yours. The preStop sleep needs Kubernetes 1.30.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mazed
spec:
  selector:
    matchLabels: {app: mazed}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app: mazed}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: mazed
          image: mazed:1.2.0
          ports:
            - {name: http, containerPort: 8080}
          env:
            - {name: MAZED_LOG, value: json}
            - {name: MAZED_MAX_MEMORY, value: 512M}
            - {name: MAZED_MAX_CONNECTIONS, value: "2048"}
          resources:
            requests: {cpu: 500m, memory: 640Mi}
            limits: {cpu: "2", memory: 640Mi}
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 3
          lifecycle:
            # Keeps accepting until the Service has stopped sending new connections.
            preStop:
              sleep: {seconds: 5}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: mazed
spec:
  selector: {app: mazed}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: mazed
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: mazed}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
