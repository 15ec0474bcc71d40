Claims take the smallest volume that fits, and wait when there is none.
$ cat > pv.yaml <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvSIZE}
spec: {capacity: {storage: SIZEGi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
EOF
$ cat > pvc.yaml <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: NAME}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 2Gi}}
EOF
$ for size in 1 5 3; do sed s/SIZE/$size/g pv.yaml | kubectl apply -f -; done; sleep 1
persistentvolume/pv1 created
persistentvolume/pv5 created
persistentvolume/pv3 created
$ sed s/NAME/fits/ pvc.yaml | kubectl create -f -
persistentvolumeclaim/fits created
$ sed 's/NAME/shared/; s/Once/Many/' pvc.yaml | kubectl create -f -
persistentvolumeclaim/shared created
$ { sed s/NAME/classless/ pvc.yaml; echo '  storageClassName: nope'; } | kubectl create -f -
persistentvolumeclaim/classless created
$ { sed s/NAME/named/ pvc.yaml; echo '  volumeName: pv1'; } | kubectl create -f -
persistentvolumeclaim/named created
$ kubectl create -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: cloud}
provisioner: disk.example.com
EOF
storageclass.storage.k8s.io/cloud created
$ sleep 1; { sed s/NAME/external/ pvc.yaml; echo '  storageClassName: cloud'; } | kubectl create -f -
persistentvolumeclaim/external created
$ sleep 2; kubectl get pvc; kubectl get pv
NAME        STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
classless   Pending                                      nope           <unset>                 6s
external    Pending                                      cloud          <unset>                 3s
fits        Bound     pv3      3Gi        RWO                           <unset>                 7s
named       Pending   pv1      0                                        <unset>                 5s
shared      Pending                                                     <unset>                 7s
NAME   CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS      CLAIM          STORAGECLASS   VOLUMEATTRIBUTESCLASS   REASON   AGE
pv1    1Gi        RWO            Retain           Available                                 <unset>                          11s
pv3    3Gi        RWO            Retain           Bound       default/fits                  <unset>                          9s
pv5    5Gi        RWO            Retain           Available                                 <unset>                          10s
$ kubectl get events -o custom-columns=CLAIM:.involvedObject.name,TYPE:.type,FROM:.source.component,REASON:.reason,MESSAGE:.message
CLAIM       TYPE      FROM                          REASON                 MESSAGE
classless   Warning   persistentvolume-controller   ProvisioningFailed     storageclass.storage.k8s.io "nope" not found
external    Normal    persistentvolume-controller   ExternalProvisioning   Waiting for a volume to be created either by the external provisioner 'disk.example.com' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.
named       Warning   persistentvolume-controller   VolumeMismatch         Cannot bind to requested volume "pv1": requested PV is too small
shared      Normal    persistentvolume-controller   FailedBinding          no persistent volumes available for this claim and no storage class is set
$ kubectl get pvc fits -o yaml
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    pv.kubernetes.io/bind-completed: "yes"
    pv.kubernetes.io/bound-by-controller: "yes"
  creationTimestamp: "2026-12-26T07:10:03Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: fits
  namespace: default
  resourceVersion: "981"
  uid: ecced391-de82-4317-b2e4-66d639af5f5f
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeMode: Filesystem
  volumeName: pv3
status:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 3Gi
  phase: Bound
$ kubectl get pv pv3 -o jsonpath='{.metadata.finalizers} {.spec.claimRef} {.status}'
["kubernetes.io/pv-protection"] {"apiVersion":"v1","kind":"PersistentVolumeClaim","name":"fits","namespace":"default","resourceVersion":"977","uid":"ecced391-de82-4317-b2e4-66d639af5f5f"} {"lastPhaseTransitionTime":"2026-12-26T07:10:03Z","phase":"Bound"}
$ kubectl get pvc external -o jsonpath='{.metadata.annotations}'
{"volume.beta.kubernetes.io/storage-provisioner":"disk.example.com","volume.kubernetes.io/storage-provisioner":"disk.example.com"}
$ kubectl delete pvc fits; sleep 2; kubectl get pv pv3
persistentvolumeclaim "fits" deleted from default namespace
NAME   CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS     CLAIM          STORAGECLASS   VOLUMEATTRIBUTESCLASS   REASON   AGE
pv3    3Gi        RWO            Retain           Released   default/fits                  <unset>                          14s
$ sed s/NAME/fits/ pvc.yaml | kubectl create -f -; sleep 2; kubectl get pvc fits
persistentvolumeclaim/fits created
NAME   STATUS   VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
fits   Bound    pv5      5Gi        RWO                           <unset>                 2s
$ kubectl patch pv pv3 -p '{"spec":{"claimRef":null}}'; kubectl delete pv pv5 --wait=false; sleep 2; kubectl get pv
persistentvolume/pv3 patched
persistentvolume "pv5" deleted
NAME   CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS        CLAIM          STORAGECLASS   VOLUMEATTRIBUTESCLASS   REASON   AGE
pv1    1Gi        RWO            Retain           Available                                   <unset>                          23s
pv3    3Gi        RWO            Retain           Available                                   <unset>                          21s
pv5    5Gi        RWO            Retain           Terminating   default/fits                  <unset>                          22s
$ kubectl delete pvc fits; sleep 2; kubectl get pv
persistentvolumeclaim "fits" deleted from default namespace
NAME   CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS      CLAIM   STORAGECLASS   VOLUMEATTRIBUTESCLASS   REASON   AGE
pv1    1Gi        RWO            Retain           Available                          <unset>                          26s
pv3    3Gi        RWO            Retain           Available                          <unset>                          24s
