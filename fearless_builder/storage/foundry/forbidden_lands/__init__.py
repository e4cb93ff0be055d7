"""An actor of Foundry's Forbidden Lands system, as an adventurer or a monster."""
