"""Purrzle's pipeline. Every module here is internal: the commands are the public interface."""
