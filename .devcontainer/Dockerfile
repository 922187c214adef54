# A JDK, Maven, and the micromamba with which ./kata notebook sets up Jupyter.
FROM maven:3-eclipse-temurin-21
COPY --from=mambaorg/micromamba:2 /bin/micromamba /usr/local/bin/micromamba
