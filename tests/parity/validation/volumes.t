Volumes and mounts.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
  - name: app
    image: nginx
    volumeMounts:
    - {name: nope, mountPath: /a}
    - {name: ok, mountPath: /a, subPath: /x/../y, subPathExpr: ../z}
    - {}
    - {name: ok, mountPath: /b, mountPropagation: Bidirectional, recursiveReadOnly: Enabled}
    - {name: ok, mountPath: /c, mountPropagation: x, recursiveReadOnly: x}
    - {name: two, mountPath: /d}
    - {name: claim, mountPath: /dev/a}
    volumeDevices: [{name: ok, devicePath: /dev/../x}, {name: claim, devicePath: /dev/a}, {}, {name: gone, devicePath: /dev/a}]
  volumes:
  - {name: ok}
  - {name: ok}
  - {name: claim, persistentVolumeClaim: {claimName: a}}
  - {name: two, emptyDir: {sizeLimit: -1}, hostPath: {path: /a}, configMap: {name: a}, secret: {secretName: a}}
  - {name: My.Vol, hostPath: {path: /a/../b, type: directory}}
  - {hostPath: {}}
  - {name: a, secret: {defaultMode: 644, items: [{}, {key: a, path: /a, mode: 777}, {key: a, path: ..a}, {key: a, path: a/../b}]}}
  - {name: b, configMap: {defaultMode: -1}}
  - {name: c, persistentVolumeClaim: {}}
  - {name: d, nfs: {path: a}}
  - name: e
    downwardAPI:
      defaultMode: 999
      items:
      - {}
      - {path: a, fieldRef: {fieldPath: spec.nodeName}, resourceFieldRef: {resource: limits.cpu}}
      - {path: a, resourceFieldRef: {resource: limits.cpu}, mode: 999}
  - name: f
    projected:
      defaultMode: 999
      sources:
      - {secret: {items: [{key: a, path: a}]}, configMap: {items: [{key: a, path: a}]}}
      - {serviceAccountToken: {expirationSeconds: 60}}
      - {serviceAccountToken: {path: /a, expirationSeconds: 5000000000}}
      - {downwardAPI: {items: [{path: a, fieldRef: {fieldPath: metadata.name}}]}}
      - {}
  - {name: g, csi: {nodePublishSecretRef: {}}}
  - {name: h, csi: {driver: A_b}}
  - {name: i, ephemeral: {}}
  - {name: j, ephemeral: {volumeClaimTemplate: {metadata: {name: a, labels: {a: "b c"}}, spec: {}}}}
  - {name: k, image: {reference: nginx}}
  - {name: l, gitRepo: {directory: /a}}
  - {name: m, awsElasticBlockStore: {partition: 300}}
  - {name: "n", gcePersistentDisk: {}}
  - {name: o, iscsi: {lun: 300}}
  - {name: p, glusterfs: {}}
  - {name: q, rbd: {}}
  - {name: r, cephfs: {}}
  - {name: s, azureFile: {}}
  - {name: t, azureDisk: {}}
  - {name: u, cinder: {}}
  - {name: v, fc: {}}
  - {name: w, flexVolume: {}}
  - {name: x, vsphereVolume: {}}
  - {name: z, portworxVolume: {}}
EOF
The Pod "web" is invalid: 
* spec.volumes[1].name: Duplicate value: "ok"
* spec.volumes[3].emptyDir.sizeLimit: Forbidden: SizeLimit field must be a valid resource quantity
* spec.volumes[3].hostPath: Forbidden: may not specify more than 1 volume type
* spec.volumes[3].secret: Forbidden: may not specify more than 1 volume type
* spec.volumes[3].configMap: Forbidden: may not specify more than 1 volume type
* spec.volumes[4].hostPath.path: Invalid value: "/a/../b": must not contain '..'
* spec.volumes[4].hostPath.type: Unsupported value: "directory": supported values: "", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket"
* spec.volumes[4].name: Invalid value: "My.Vol": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* spec.volumes[5].hostPath.path: Required value
* spec.volumes[5].name: Required value
* spec.volumes[6].secret.secretName: Required value
* spec.volumes[6].secret.defaultMode: Invalid value: 644: must be a number between 0 and 0777 (octal), both inclusive
* spec.volumes[6].secret.items[0].key: Required value
* spec.volumes[6].secret.items[0].path: Required value
* spec.volumes[6].secret.items[1].path: Invalid value: "/a": must be a relative path
* spec.volumes[6].secret.items[1].mode: Invalid value: 777: must be a number between 0 and 0777 (octal), both inclusive
* spec.volumes[6].secret.items[2].path: Invalid value: "..a": must not start with '..'
* spec.volumes[6].secret.items[3].path: Invalid value: "a/../b": must not contain '..'
* spec.volumes[7].configMap.name: Required value
* spec.volumes[7].configMap.defaultMode: Invalid value: -1: must be a number between 0 and 0777 (octal), both inclusive
* spec.volumes[8].persistentVolumeClaim.claimName: Required value
* spec.volumes[9].nfs.server: Required value
* spec.volumes[9].nfs.path: Invalid value: "a": must be an absolute path
* spec.volumes[10].downwardAPI.defaultMode: Invalid value: 999: must be a number between 0 and 0777 (octal), both inclusive
* spec.volumes[10].downwardAPI.path: Required value
* spec.volumes[10].downwardAPI: Required value: one of fieldRef and resourceFieldRef is required
* spec.volumes[10].downwardAPI.fieldRef.fieldPath: Unsupported value: "spec.nodeName": supported values: "metadata.annotations", "metadata.labels", "metadata.name", "metadata.namespace", "metadata.uid"
* spec.volumes[10].downwardAPI: Invalid value: "resource": fieldRef and resourceFieldRef can not be specified simultaneously
* spec.volumes[10].downwardAPI.resourceFieldRef.containerName: Required value
* spec.volumes[10].downwardAPI.mode: Invalid value: 999: must be a number between 0 and 0777 (octal), both inclusive
* spec.volumes[11].projected.defaultMode: Invalid value: 999: must be a number between 0 and 0777 (octal), both inclusive
* spec.volumes[11].projected.sources[0].secret.name: Required value
* spec.volumes[11].projected.sources[0].configMap.name: Required value
* spec.volumes[11].projected: Invalid value: "": conflicting duplicate paths
* spec.volumes[11].projected.sources[0]: Forbidden: may not specify more than 1 volume type per source
* spec.volumes[11].projected.sources[1].serviceAccountToken.expirationSeconds: Invalid value: 60: may not specify a duration less than 10 minutes
* spec.volumes[11].projected.path: Required value
* spec.volumes[11].projected.sources[2].serviceAccountToken.expirationSeconds: Invalid value: 5000000000: may not specify a duration larger than 2^32 seconds
* spec.volumes[11].projected.path: Invalid value: "/a": must be a relative path
* spec.volumes[11].projected: Invalid value: "a": conflicting duplicate paths
* spec.volumes[12].csi.driver: Required value
* spec.volumes[12].csi.driver: Invalid value: "": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.volumes[12].csi.nodePublishSecretRef.name: Required value
* spec.volumes[13].csi.driver: Invalid value: "A_b": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.volumes[14].ephemeral.volumeClaimTemplate: Required value
* spec.volumes[15].ephemeral.volumeClaimTemplate.metadata.labels: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.volumes[15].ephemeral.volumeClaimTemplate.metadata.name: Forbidden: cannot be set
* spec.volumes[15].ephemeral.volumeClaimTemplate.spec.accessModes: Required value: at least 1 access mode is required
* spec.volumes[15].ephemeral.volumeClaimTemplate.spec.resources[storage]: Required value
* spec.volumes[16].gitRepo.repository: Required value
* spec.volumes[16].gitRepo.directory: Invalid value: "/a": must be a relative path
* spec.volumes[17].awsElasticBlockStore.volumeID: Required value
* spec.volumes[17].awsElasticBlockStore.partition: Invalid value: 300: must be between 1 and 255, inclusive
* spec.volumes[18].persistentDisk.pdName: Required value
* spec.volumes[19].iscsi.targetPortal: Required value
* spec.volumes[19].iscsi.iqn: Required value
* spec.volumes[19].iscsi.lun: Invalid value: 300: must be between 0 and 255, inclusive
* spec.volumes[20].glusterfs.endpoints: Required value
* spec.volumes[20].glusterfs.path: Required value
* spec.volumes[21].rbd.monitors: Required value
* spec.volumes[21].rbd.image: Required value
* spec.volumes[22].cephfs.monitors: Required value
* spec.volumes[23].azureFile.secretName: Required value
* spec.volumes[23].azureFile.shareName: Required value
* spec.volumes[24].azureDisk.diskName: Required value
* spec.volumes[24].azureDisk.diskURI: Required value
* spec.volumes[24].azureDisk.diskURI: Unsupported value: "": supported values: "https://{account-name}.blob.core.windows.net/{container-name}/{disk-name}.vhd"
* spec.volumes[25].cinder.volumeID: Required value
* spec.volumes[26].fc.targetWWNs: Required value: must specify either targetWWNs or wwids, but not both
* spec.volumes[27].flexVolume.driver: Required value
* spec.volumes[28].vsphereVolume.volumePath: Required value
* spec.volumes[29].portworxVolume.volumeID: Required value
* spec.containers[0].volumeMounts[0].name: Not found: "nope"
* spec.containers[0].volumeMounts[1].mountPath: Invalid value: "/a": must be unique
* spec.containers[0].volumeMounts[1].name: Invalid value: "ok": must not already exist in volumeDevices
* spec.containers[0].volumeMounts.subPath: Invalid value: "/x/../y": must be a relative path
* spec.containers[0].volumeMounts.subPath: Invalid value: "/x/../y": must not contain '..'
* spec.containers[0].volumeMounts[1].subPathExpr: Invalid value: "../z": subPathExpr and subPath are mutually exclusive
* spec.containers[0].volumeMounts.subPathExpr: Invalid value: "../z": must not contain '..'
* spec.containers[0].volumeMounts[2].name: Required value
* spec.containers[0].volumeMounts[2].name: Not found: ""
* spec.containers[0].volumeMounts[2].mountPath: Required value
* spec.containers[0].volumeMounts[2].name: Invalid value: "": must not already exist in volumeDevices
* spec.containers[0].volumeMounts[2].mountPath: Invalid value: "": must not already exist as a path in volumeDevices
* spec.containers[0].volumeMounts[3].name: Invalid value: "ok": must not already exist in volumeDevices
* spec.containers[0].volumeMounts.mountPropagation: Forbidden: Bidirectional mount propagation is available only to privileged containers
* spec.containers[0].volumeMounts.recursiveReadOnly: Forbidden: may only be specified when readOnly is true
* spec.containers[0].volumeMounts.recursiveReadOnly: Forbidden: may only be specified when mountPropagation is None or not specified
* spec.containers[0].volumeMounts[4].name: Invalid value: "ok": must not already exist in volumeDevices
* spec.containers[0].volumeMounts.mountPropagation: Unsupported value: "x": supported values: "Bidirectional", "HostToContainer", "None"
* spec.containers[0].volumeMounts.recursiveReadOnly: Unsupported value: "x": supported values: "Disabled", "Enabled", "IfPossible"
* spec.containers[0].volumeMounts[5].name: Not found: "two"
* spec.containers[0].volumeMounts[6].name: Invalid value: "claim": must not already exist in volumeDevices
* spec.containers[0].volumeMounts[6].mountPath: Invalid value: "/dev/a": must not already exist as a path in volumeDevices
* spec.containers[0].volumeDevices[0].name: Invalid value: "ok": can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode
* spec.containers[0].volumeDevices[0].devicePath: Invalid value: "/dev/../x": can not contain backsteps ('..')
* spec.containers[0].volumeDevices[0].name: Invalid value: "ok": must not already exist in volumeMounts
* spec.containers[0].volumeDevices[1].name: Invalid value: "claim": must not already exist in volumeMounts
* spec.containers[0].volumeDevices[1].devicePath: Invalid value: "/dev/a": must not already exist as a path in volumeMounts
* spec.containers[0].volumeDevices[2].name: Required value
* spec.containers[0].volumeDevices[2].name: Not found: ""
* spec.containers[0].volumeDevices[2].devicePath: Required value
* spec.containers[0].volumeDevices[2].name: Invalid value: "": must not already exist in volumeMounts
* spec.containers[0].volumeDevices[2].devicePath: Invalid value: "": must not already exist as a path in volumeMounts
* spec.containers[0].volumeDevices[3].name: Not found: "gone"
* spec.containers[0].volumeDevices[3].devicePath: Invalid value: "/dev/a": must be unique
* spec.containers[0].volumeDevices[3].devicePath: Invalid value: "/dev/a": must not already exist as a path in volumeMounts
[exit 1]
