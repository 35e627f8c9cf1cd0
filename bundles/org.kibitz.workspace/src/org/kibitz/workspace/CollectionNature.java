package org.kibitz.workspace;

import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectNature;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Marks a project as a collection, which tells it from an IDE's other projects. */
@NonNullByDefault({})
public final class CollectionNature implements IProjectNature {
  static final String ID = "org.kibitz.workspace.collection";

  private IProject project;

  @Override
  public void configure() {}

  @Override
  public void deconfigure() {}

  @Override
  public IProject getProject() {
    return project;
  }

  @Override
  public void setProject(IProject project) {
    this.project = project;
  }
}
