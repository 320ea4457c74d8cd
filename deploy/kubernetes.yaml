# Push the image to your registry, name it below, then: kubectl apply -f deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: grundyd
spec:
  # No `replicas`: the autoscaler sets it.
  selector:
    matchLabels: { app: grundyd }
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels: { app: grundyd }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: grundyd
          image: grundyd
          imagePullPolicy: IfNotPresent
          env:
            # Traffic goes on arriving for a moment after SIGTERM, until every node has heard.
            - { name: GRUNDYD_DRAIN_DELAY, value: "5" }
            - { name: GRUNDYD_MAX_CONNECTIONS, value: "4000" }
          ports:
            - { name: http, containerPort: 8080 }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 3
            failureThreshold: 6
          resources:
            # 1 GiB holds the default --cache-mb and --memory-mb, and those connections.
            # Threads follow the CPU limit.
            requests: { cpu: "1", memory: 1Gi }
            limits: { cpu: "2", memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: grundyd
spec:
  selector: { app: grundyd }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: grundyd
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: grundyd }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: grundyd
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: grundyd }
