//! The simulated cluster: API server, controllers, scheduler and kubelets under a virtual clock.
