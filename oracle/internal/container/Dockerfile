# An image of a Node that is installed on this machine. It is laid out like the official ones.
FROM scratch
COPY root/ /
