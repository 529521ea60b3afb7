rules: ../../../packs/50-kubevirt.yaml
now: '2026-01-15T10:05:00Z'
tests:

# lifecycle
- name: VirtualMachine with deletionTimestamp
  resource: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}}
  expect: Terminating
- name: VirtualMachine with Ready True, Paused True
  resource:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    status: {conditions: [{type: Ready, status: 'True'}, {type: Paused, status: 'True'}]}
  expect: Suspended
- name: VirtualMachine with generation 2, observedGeneration 1
  resource:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    metadata: {generation: 2}
    status: {observedGeneration: 1}
  expect: Progressing
- name: VirtualMachine with generation 2, Ready True at 1
  resource:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}
  expect: Progressing
- name: VirtualMachine with generation 2, Configured True at 1
  resource:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    metadata: {generation: 2}
    status: {conditions: [{type: Configured, status: 'True', observedGeneration: 1}]}
  expect: Progressing

# machine
- name: VirtualMachine with Failure True
  resource:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    status: {conditions: [{type: Failure, status: 'True', message: what the controller said}]}
  expect: {state: Offline, message: what the controller said}
- name: VirtualMachine with printableStatus ErrorUnschedulable
  resource: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, status: {printableStatus: ErrorUnschedulable}}
  expect: Offline
- name: VirtualMachine with runStrategy Halted, printableStatus Stopped
  resource:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    spec: {runStrategy: Halted}
    status: {printableStatus: Stopped}
  expect: Suspended
- name: VirtualMachine with Ready True, printableStatus Running
  resource:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    status: {conditions: [{type: Ready, status: 'True'}], printableStatus: Running}
  expect: Online
- name: VirtualMachine with running true, printableStatus Starting
  resource:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    spec: {running: true}
    status: {printableStatus: Starting}
  expect: Progressing

# instance
- name: VirtualMachineInstance with phase Failed
  resource: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Failed}}
  expect: Offline
- name: VirtualMachineInstance with phase Succeeded
  resource: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Succeeded}}
  expect: Suspended
- name: VirtualMachineInstance with phase Unknown
  resource: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Unknown}}
  expect: Unknown
- name: VirtualMachineInstance with phase Running, Ready True
  resource:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachineInstance
    status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
  expect: Online
- name: VirtualMachineInstance with phase Scheduling
  resource: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Scheduling}}
  expect: Progressing

# data-volume
- name: DataVolume with phase Succeeded, Running False (Completed)
  resource:
    apiVersion: cdi.kubevirt.io/v1
    kind: DataVolume
    status: {phase: Succeeded, conditions: [{type: Running, status: 'False', reason: Completed}]}
  expect: Online
- name: DataVolume with phase ImportInProgress, Running False (Error)
  resource:
    apiVersion: cdi.kubevirt.io/v1
    kind: DataVolume
    status:
      phase: ImportInProgress
      conditions: [{type: Running, status: 'False', reason: Error, message: what the controller said}]
  expect: {state: Offline, message: what the controller said}
- name: DataVolume with phase Failed
  resource: {apiVersion: cdi.kubevirt.io/v1, kind: DataVolume, status: {phase: Failed}}
  expect: Offline
- name: DataVolume with phase Paused
  resource: {apiVersion: cdi.kubevirt.io/v1, kind: DataVolume, status: {phase: Paused}}
  expect: Suspended
- name: DataVolume with phase CloneInProgress
  resource: {apiVersion: cdi.kubevirt.io/v1, kind: DataVolume, status: {phase: CloneInProgress}}
  expect: Progressing
