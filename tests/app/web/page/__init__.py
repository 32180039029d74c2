"""The page in real Chromium. As a package, these tests share a server and a browser."""
