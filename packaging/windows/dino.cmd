@rem A prompt does not wait for a windowed program, but a batch file does, and passes on its status.
@"%~dp0dino-runner.exe" %*
