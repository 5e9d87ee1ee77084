# What the names of extended resources, and of taints, say about devices.

# A taint only marks a node as having a device if each of its words is a word of the resource's name, or one
# of these. Any other word may name a team, a workload or a fault.
neutral_taint_words: [
  'true', 'yes', 'on', present, exists, enabled, only, required, reserved, noschedule,
  dedicated, sku, type, kind, role, node, nodes, nodetype, pool, nodepool, instance, workload, hardware, has,
  accelerator, device, kubernetes, k8s, io]

# More words for the device, by the start of the resource's name.
device_words:
  # GKE and EKS use the taint nvidia.com/gpu, and AKS uses sku=gpu, for MIG and shared GPUs too.
  nvidia.com/: [gpu, nvidia]
  aliyun.com/gpu: [nvidia, com]
  gpu.intel.com/: [gpu]
  # The taint aws.amazon.com/neuron also covers neuroncore and neurondevice.
  aws.amazon.com/neuron: [neuron]

# A device plugin advertises these on each node that has the device. If no node has one, the plugin is
# missing, even though an extender manages the resource. A name that ends in `-` is a prefix.
advertised_by_device_plugins: [
  nvidia.com/gpu, nvidia.com/gpu.shared, nvidia.com/mig-, amd.com/gpu, gpu.intel.com/i915, google.com/tpu,
  aws.amazon.com/neuron, aws.amazon.com/neuroncore, aws.amazon.com/neurondevice, habana.ai/gaudi,
  aliyun.com/gpu-mem, aliyun.com/gpu-count]
