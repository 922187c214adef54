# For Binder, which brings JupyterLab itself. IJava brings the JDK.
channels:
  - conda-forge
dependencies:
  - ijava=1.4.0
  - maven
