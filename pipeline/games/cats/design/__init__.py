"""Boards that look designed: pictures, mirrors, pinwheels, repeated pieces, and sketches."""
